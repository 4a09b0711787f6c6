import { useLayoutEffect } from "preact/hooks";
import { type Fetched, useFetched } from "../net/use-fetched.ts";

/** The server's date, since a browser's clock may be anything. A page that comes back into view asks again. */
export function useToday(): Fetched<{ date: string }> {
  const today = useFetched<{ date: string }>("daily");
  useLayoutEffect(() => {
    const onVisible = (): void => void (document.hidden || today.retry());
    document.addEventListener("visibilitychange", onVisible);
    return () => document.removeEventListener("visibilitychange", onVisible);
  }, []);
  return today;
}
