import { options } from "preact";
import { currentPath, localAddress } from "./app-routes.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function rememberLanguage(code: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari before 18.4 has no Cookie Store API.
  document.cookie = `django_language=${code}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** The header's links to this page in the other languages. */
export const languageLinks = (): HTMLAnchorElement[] => [
  ...document.querySelectorAll<HTMLAnchorElement>(".site a[lang]"),
];

/** Shows this page in another language, also offline. It adds nothing to the history. */
export function chooseLanguage(code: string): void {
  const prefix = languageLinks().find(({ lang }) => lang === code)?.dataset.prefix;
  rememberLanguage(code);
  // Without the origin, a path that begins with // would name another site.
  const address = location.origin + localAddress(currentPath() + location.search, prefix);
  if (history.state?.key) {
    // Only a reload keeps the history's state, which names the game on the table.
    history.replaceState(history.state, "", address);
    location.reload();
  } else location.replace(address);
}

/** Opening /de/ is a choice. Any other German address may be a link from a friend. */
const isHomeWithPrefix = (): boolean => currentPath() === "/" && location.pathname !== "/";

export function setUpLanguageSwitch(): void {
  const chosen = document.cookie.match(/(?:^| )django_language=([^;]+)/)?.[1];
  // Safari drops a script's cookie after a week, so each visit writes it again.
  if (chosen) rememberLanguage(chosen);
  else if (isHomeWithPrefix()) rememberLanguage(document.documentElement.lang);
  for (const link of languageLinks()) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      chooseLanguage(link.lang);
    });
  }
}

/** Lets every screen write href="/daily", which on a German page becomes /de/daily. */
export function keepLinksInLanguage(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: string };
    if (vnode.type === "a" && props.href) props.href = localAddress(props.href);
    next?.(vnode);
  };
}
