import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withTimeout } from "../net/timeout.ts";
import { withWords } from "../text/text.ts";
import { Trouble } from "./notice.tsx";

/** The largest part, on a poor mobile link. */
const LOAD_MS = 60_000;

interface LazyProps {
  /** If it cannot be loaded, the page goes on without it. */
  optional?: boolean;
  /** Shown meanwhile. */
  fallback?: ComponentChildren;
}

/** A component that is not in the first download. It is fetched, with its words, when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props & LazyProps> {
  return function Lazy({ optional, fallback, ...props }) {
    const [loaded, setLoaded] = useState<{ Part?: ComponentType<Props> }>();
    useEffect(() => {
      withTimeout(() => withWords(load()), undefined, LOAD_MS).then(
        (Part) => setLoaded({ Part }),
        (error) => {
          console.error(error);
          setLoaded({});
        },
      );
    }, []);
    if (!loaded || (optional && !loaded.Part)) return fallback;
    return loaded.Part ? <loaded.Part {...(props as Props)} /> : <Trouble kind="notLoaded" />;
  };
}
