import type { Entry, TeamChoice } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Ended } from "../game/ended.tsx";
import { navigate } from "../navigation/navigate.ts";
import { endReasonOf } from "../net/join.ts";
import type { EndReason } from "../net/session.ts";
import { startTask } from "../net/timeout.ts";
import { claimSeat, type SeatClaim } from "../storage/seats.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Waiting } from "../ui/notice.tsx";
import { Board } from "./board.tsx";
import { Join } from "./join.tsx";
import type { TournamentProps } from "./organiser.tsx";
import { enter, fetchEntry } from "./requests.ts";
import { TeamRoom } from "./team-room.tsx";
import { useRequest } from "./use-request.ts";

/** The token that holds a seat in a team's room is also what enters its tournament. */
interface Place {
  seat: SeatClaim;
  entry: Entry | null;
}

/** Whoever has a team goes to its room. Anyone else is offered one. */
export function Entrant(props: TournamentProps): JSX.Element {
  const { code, phase } = props.standings;
  const [attempt, setAttempt] = useState(0);
  const [place, setPlace] = useState<Place>();
  const [failure, setFailure] = useState<EndReason>();
  const [, run] = useRequest();

  useLayoutEffect(() => {
    const seat = claimSeat(code, attempt > 0);
    const cancel = startTask(
      async () => fetchEntry(code, await seat.token()),
      (entry) => setPlace({ seat, entry }),
      (error) => setFailure(endReasonOf(error)),
    );
    return () => {
      cancel();
      seat.release();
    };
  }, [attempt]);

  function retry(): void {
    setPlace(undefined);
    setFailure(undefined);
    setAttempt(attempt + 1);
  }

  const leave = (): void => navigate("");
  if (failure) return <Ended why={failure} onRetry={retry} onLeave={leave} />;
  if (!place) {
    return (
      <Waiting label={text.link.joining}>
        <Button kind="glass" small onClick={leave}>
          {text.hud.cancel}
        </Button>
      </Waiting>
    );
  }

  const { seat, entry } = place;
  function choose(team: TeamChoice): void {
    run(async () =>
      setPlace({ seat, entry: await enter(code, await seat.token(), team).finally(props.onChanged) }),
    );
  }

  if (entry)
    return <TeamRoom key={entry.room} {...props} {...{ seat, entry }} onChoose={choose} onRetry={retry} />;
  return phase === "ended" ? <Board {...props} /> : <Join standings={props.standings} onChoose={choose} />;
}
