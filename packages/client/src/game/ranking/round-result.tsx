import type { JSX } from "preact";
import { GhostChoice } from "../ghost/choice.tsx";
import { raceLine, useGhost } from "../ghost/room-ghost.ts";
import type { GameProps } from "../hud-state.ts";
import { Ranking } from "./ranking.tsx";
import { useResult } from "./use-result.ts";

interface RoundResultProps extends GameProps {
  onCover(covered: boolean): void;
}

/** For the final card: where the round stands, how it did against its ghost, and the ghost for the next. */
export function RoundResult({ session, hud, onCover }: RoundResultProps): JSX.Element {
  const result = useResult(session, hud);
  const ghost = useGhost(hud, hud.courseId);
  return (
    <div class="round-result row">
      <Ranking hud={hud} result={result} onCover={onCover} />
      {ghost && <p class="muted">{raceLine(ghost, hud)}</p>}
      {result && (
        <GhostChoice
          session={session}
          hud={hud}
          courseId={hud.courseId}
          mode={result.mode}
          hasRecords={result.unranked !== "course"}
        />
      )}
    </div>
  );
}
