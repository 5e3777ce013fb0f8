// The app's addresses. Django, the router and the service worker all read the one JSON file.
import routes from "../../../games/pages/app_routes.json" with { type: "json" };

export type RouteName = keyof typeof routes;
/** The decoded value of each `<type:name>` in the route. */
export type RouteParams = Record<string, string>;

const PARAMETER = /<\w+:(\w+)>/g;

/** Django checks each parameter's type. Offline, the screen says what is wrong with one. */
const source = (route: string, parameter: string) =>
  `^/${route.replace(PARAMETER, parameter)}${route && "/?"}(?:\\?|$)`;

/** Null for a page that only the server draws. */
export function matchRoute(path: string): { name: RouteName; params: RouteParams } | null {
  for (const name of Object.keys(routes) as RouteName[]) {
    for (const route of routes[name]) {
      const match = path.match(source(route, "(?<$1>[^/]+)"));
      if (!match) continue;
      const found = Object.entries(match.groups ?? {});
      const params = found.map(([key, value]) => [key, decodeURIComponent(value)]);
      return { name, params: Object.fromEntries(params) };
    }
  }
  return null;
}

/** For the service worker, which tests a path together with its query. */
export const routePatterns = (): RegExp[] =>
  Object.values(routes).flatMap((list) => list.map((route) => RegExp(source(route, "[^/?]+"))));
