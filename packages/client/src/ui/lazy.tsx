import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withTimeout } from "../net/timeout.ts";
import { Trouble } from "./notice.tsx";

/** The largest part, on a poor mobile link. */
const LOAD_MS = 60_000;

interface LazyProps<Props> {
  /** Called once. Give the element a `key` to load another. */
  load(): Promise<ComponentType<Props>>;
  props: Props;
  /** If it cannot be loaded, the page goes on without it. */
  optional?: boolean;
  /** Shown meanwhile. */
  children?: ComponentChildren;
}

/** A part that is not in the first download. */
export function Lazy<Props extends object>({
  load,
  props,
  optional,
  children,
}: LazyProps<Props>): ComponentChildren {
  const [loaded, setLoaded] = useState<{ Part?: ComponentType<Props> }>();
  useEffect(() => {
    withTimeout(load, undefined, LOAD_MS).then(
      (Part) => setLoaded({ Part }),
      (error) => {
        console.error(error);
        setLoaded({});
      },
    );
  }, []);
  if (!loaded || (optional && !loaded.Part)) return children;
  return loaded.Part ? <loaded.Part {...props} /> : <Trouble kind="notLoaded" />;
}
