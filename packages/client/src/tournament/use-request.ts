import { useState } from "preact/hooks";
import { endReasonOf } from "../net/join.ts";
import { text } from "../text/text.ts";
import { toast } from "../ui/toast.tsx";

/** For a button: whether its request is under way, and the way to make one. A failure is told in a toast. */
export function useRequest(): [isBusy: boolean, run: (request: () => Promise<unknown>) => void] {
  const [isBusy, setBusy] = useState(false);

  function run(request: () => Promise<unknown>): void {
    if (isBusy) return;
    setBusy(true);
    request()
      .catch((error) => toast(text.endings[endReasonOf(error)].join(". ")))
      .finally(() => setBusy(false));
  }

  return [isBusy, run];
}
