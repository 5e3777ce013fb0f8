import type { FunctionComponent } from "preact";
import { reachable } from "../../sync/loop.ts";
import { useLoaded } from "./hooks.ts";

/** A component that stays out of the first load. It draws nothing until its code has come. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return (props: Props) => {
    const { value: Component } = useLoaded(load, [reachable.value]);
    return Component ? <Component {...props} /> : null;
  };
}
