import type { Standings } from "@oneball/shared/protocol/tournament";
import { dequal } from "dequal/lite";
import { useEffect, useState } from "preact/hooks";
import { endReasonOf } from "../net/join.ts";
import type { EndReason } from "../net/session.ts";
import { fetchStandings } from "./requests.ts";

/** Half of the rate that the server allows each page at an address. An answer that is as before has no body. */
const POLL_MS = 2000;

export interface LiveStandings {
  /** The last that came. */
  standings?: Standings;
  failure?: EndReason;
  /** Asks again at once. */
  refresh(): void;
}

/** Asks until the tournament has ended, while the page can be seen. */
export function useStandings(code: string): LiveStandings {
  const [standings, setStandings] = useState<Standings>();
  const [failure, setFailure] = useState<EndReason>();
  const [refreshes, setRefreshes] = useState(0);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isStopped = false;

    async function poll(isFirst = false): Promise<void> {
      let wait = POLL_MS;
      if (isFirst || !document.hidden) {
        const answer = await fetchStandings(code).catch(endReasonOf);
        if (isStopped) return;
        setFailure(typeof answer === "string" ? answer : undefined);
        if (answer === "noTournament") return;
        if (typeof answer !== "string") {
          setStandings((shown) => (dequal(shown, answer) ? shown : answer));
          if (answer.phase === "ended") return;
          wait = Math.min(wait, answer.startsInMs ?? wait);
        }
      }
      timer = setTimeout(poll, wait);
    }

    void poll(true);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [code, refreshes]);

  return { standings, failure, refresh: () => setRefreshes((count) => count + 1) };
}
