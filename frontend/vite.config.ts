import { resolve } from "node:path";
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
const MESSAGE_RUNTIME = resolve(import.meta.dirname, "src/locale/runtime.ts");

export default defineConfig(({ command }) => ({
  base: BASE,
  resolve: {
    alias: command === "build" ? [{ find: /^@lingui\/core$/, replacement: MESSAGE_RUNTIME }] : [],
  },
  build: {
    target: BUILD_TARGETS,
    outDir: "../irmgard_site/static/app",
    emptyOutDir: true,
    manifest: "manifest.json",
    assetsInlineLimit: 0,
    cssCodeSplit: true,
    // The list of what to preload would be in the first load, and the service worker has it all.
    modulePreload: false,
    // Terser, run before the bundler's own minifier, takes another 0.6 kB off the first load.
    minify: "terser",
    terserOptions: { module: true, ecma: 2020, compress: { passes: 2 } },
    rolldownOptions: {
      output: { minify: true },
      checks: { bundlerTimings: false },
      input: [
        "src/main.tsx",
        "src/first-paint.ts",
        "src/style/other-pages.css",
        "src/style/rules.css",
      ],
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
