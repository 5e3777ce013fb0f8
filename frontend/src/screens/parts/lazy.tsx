import type { FunctionComponent } from "preact";
import { reachable } from "../../sync/loop.ts";
import { useLoaded } from "./hooks.ts";

/** A component whose code is downloaded on first use. It renders nothing until then. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return (props: Props) => {
    const { value: Component } = useLoaded(load, [reachable.value]);
    return Component ? <Component {...props} /> : null;
  };
}
