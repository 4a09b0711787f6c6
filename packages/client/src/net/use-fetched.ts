import { useLayoutEffect, useState } from "preact/hooks";
import { fetchJson } from "./http.ts";
import { startTask } from "./timeout.ts";

export interface Fetched<Answer> {
  answer?: Answer;
  /** The answer's status, or 0 if none came. */
  failure?: number;
  retry(): void;
}

export function useFetched<Answer>(path: string | undefined): Fetched<Answer> {
  const [fetched, setFetched] = useState<Omit<Fetched<Answer>, "retry">>({});
  const [asked, setAsked] = useState({});
  useLayoutEffect(() => {
    if (!path) return undefined;
    return startTask(
      (cancelled) => fetchJson<Answer>(path, cancelled),
      (answer) => setFetched({ answer }),
      (error) => setFetched(({ answer }) => ({ answer, failure: Number(Object(error).cause) || 0 })),
    );
  }, [path, asked]);
  return { ...fetched, retry: () => setAsked({}) };
}
