// The pages that have an address in each language. Django, the router and the service worker all
// read the one JSON file. The app draws those under "app", and Django those under "server".
import routes from "../../../games/pages/page_routes.json" with { type: "json" };

export type RouteName = keyof typeof routes.app;
/** The decoded value of each `<type:name>` in the route. */
export type RouteParams = Record<string, string>;

const PARAMETER = /<\w+:(\w+)>/g;

/** Django checks each parameter's type. Offline, the screen says what is wrong with one. */
const source = (route: string, parameter: string, prefix = "") =>
  `^${prefix}/${route.replace(PARAMETER, parameter)}${route && "/?"}(?:[?#]|$)`;

/** Takes a path without its language. Null for a page that only the server draws. */
export function matchRoute(path: string): { name: RouteName; params: RouteParams } | null {
  for (const name of Object.keys(routes.app) as RouteName[]) {
    for (const route of routes.app[name]) {
      const match = path.match(source(route, "(?<$1>[^/]+)"));
      if (!match) continue;
      const found = Object.entries(match.groups ?? {});
      const params = found.map(([key, value]) => [key, decodeURIComponent(value)]);
      return { name, params: Object.fromEntries(params) };
    }
  }
  return null;
}

const patterns = (group: Record<string, string[]>, prefix?: string): RegExp[] =>
  Object.values(group).flatMap((list) =>
    list.map((route) => RegExp(source(route, "[^/?]+", prefix))),
  );

/** For the service worker, which tests a path together with its query. */
export const routePatterns = (prefix = ""): RegExp[] => patterns(routes.app, prefix);

const TRANSLATED = patterns({ ...routes.app, ...routes.server });

/** "/de" on a German page, and "" on an English one. */
const pagePrefix = (): string => document.documentElement.dataset.prefix ?? "";

/** The address in the page's language. One such as /accounts/ is the same in every language. */
export const localAddress = (address: string, prefix = pagePrefix()): string =>
  TRANSLATED.some((route) => route.test(address)) ? prefix + address : address;

/** The path of this page, without its language. */
export const currentPath = (): string =>
  location.pathname.replace(RegExp(`^${pagePrefix()}/`), "/");
