import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { BUILD_TARGETS } from "./build/browsers.ts";
import { catalogues } from "./build/catalogues.ts";
import { courts } from "./build/courts.ts";
import { macros } from "./build/macros.ts";
import { notices } from "./build/notices.ts";
import { offlinePages, shellRules } from "./build/offline-pages.ts";
import { tableFont } from "./build/table-font.ts";
import { routePatterns } from "./src/browser/app-routes.ts";

const BASE = "/static/app/";

export default defineConfig(({ command }) => ({
  base: BASE,
  build: {
    target: BUILD_TARGETS,
    outDir: "../irmgard_site/static/app",
    emptyOutDir: true,
    manifest: "manifest.json",
    assetsInlineLimit: 0,
    cssCodeSplit: true,
    modulePreload: { polyfill: false },
    // random-js mentions Node's crypto, in an engine that is never imported.
    rolldownOptions: {
      input: [
        "src/main.tsx",
        "src/first-paint.ts",
        "src/style/other-pages.css",
        "src/style/rules.css",
      ],
      external: ["crypto"],
    },
  },
  plugins: [
    command === "build" ? catalogues(BASE) : macros(),
    courts(),
    notices(),
    tableFont(),
    VitePWA({
      injectRegister: false,
      // public/manifest.webmanifest is the manifest.
      manifest: false,
      workbox: {
        globPatterns: ["**/*.{js,css,svg,png,woff2,webmanifest,bin}", "assets/*.json"],
        inlineWorkboxRuntime: true,
        // A new version takes over at once. A game is in IndexedDB, so a reload loses nothing.
        skipWaiting: true,
        clientsClaim: true,
        manifestTransforms: [
          (files) => ({
            manifest: [
              ...files.map((file) => ({ ...file, url: BASE + file.url })),
              ...offlinePages(files),
            ],
          }),
        ],
        // A link may carry a query, which none of the kept pages reads.
        ignoreURLParametersMatching: [/./],
        navigateFallback: "/shell",
        navigateFallbackAllowlist: routePatterns(),
        // The server draws every other page. Without it the shell says so, and nothing is cached.
        runtimeCaching: [
          ...shellRules(),
          {
            urlPattern: ({ request, url }) =>
              request.mode === "navigate" &&
              !/^\/(api\/|static\/|healthz|robots|sitemap|accounts\/export)/.test(url.pathname),
            handler: "NetworkOnly",
            options: { precacheFallback: { fallbackURL: "/shell" } },
          },
        ],
      },
    }),
  ],
  test: { include: ["tests/**/*.test.ts"], setupFiles: "tests/english.ts", testTimeout: 120_000 },
}));
