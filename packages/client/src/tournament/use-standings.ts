import type { Standings } from "@oneball/shared/protocol/tournament";
import { dequal } from "dequal/lite";
import { useEffect, useState } from "preact/hooks";
import { endReasonOf } from "../net/join.ts";
import type { EndReason } from "../net/session.ts";
import { poll } from "../net/timeout.ts";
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
    let asks = 0;
    return poll(
      async () => (asks++ > 0 && document.hidden ? undefined : fetchStandings(code).catch(endReasonOf)),
      (answer) => {
        if (answer) setFailure(typeof answer === "string" ? answer : undefined);
        if (typeof answer !== "object") return answer === "noTournament" ? undefined : POLL_MS;
        setStandings((shown) => (dequal(shown, answer) ? shown : answer));
        return answer.phase === "ended" ? undefined : Math.min(POLL_MS, answer.startsInMs ?? POLL_MS);
      },
    );
  }, [code, refreshes]);

  return { standings, failure, refresh: () => setRefreshes((count) => count + 1) };
}
