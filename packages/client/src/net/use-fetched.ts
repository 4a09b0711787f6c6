import { useLayoutEffect, useState } from "preact/hooks";
import { fetchJson } from "./http.ts";
import { startTask } from "./timeout.ts";

export interface Fetched<Answer> {
  answer?: Answer;
  /** The answer's status, or 0 if none came. */
  failure?: number;
  retry(): void;
}

/** While it asks again, and if that fails, it keeps the answer that it has for this path. */
export function useFetched<Answer>(path: string | undefined): Fetched<Answer> {
  const [fetched, setFetched] = useState<Omit<Fetched<Answer>, "retry"> & { path?: string }>({});
  const { answer, failure } = fetched.path === path ? fetched : ({} as typeof fetched);
  const [asked, setAsked] = useState({});
  useLayoutEffect(() => {
    if (!path) return undefined;
    return startTask(
      (cancelled) => fetchJson<Answer>(path, cancelled),
      (answer) => setFetched({ path, answer }),
      (error) => setFetched({ path, answer, failure: Number(Object(error).cause) || 0 }),
    );
  }, [path, asked]);

  function retry(): void {
    setFetched((last) => ({ ...last, failure: undefined }));
    setAsked({});
  }
  return { answer, failure, retry };
}
