import { CHALLENGE_IDS, CHALLENGES, type ChallengeId } from "@oneball/shared/challenges/table";
import type { ChallengeStatus } from "@oneball/shared/protocol/challenge";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addProgress, useProgress } from "../../progress/store.ts";
import { createChallengeMarks } from "../../scene/play/challenge.ts";
import type { Stage } from "../../scene/stage-types.ts";
import { playCue } from "../../sound/sounds.ts";
import { goalOf } from "../../text/goals.ts";
import { challenge as words } from "../../text/later.ts";

interface ShownChallenge {
  id: ChallengeId;
  goal: string;
  isDone: boolean;
  /** How many of all the challenges are. */
  count: string;
}

/** Draws the challenge on the stage, sounds what the server says of it, and keeps it in the progress once met. */
export function useChallenge(status: ChallengeStatus, stage: Stage, isDrawn = true): ShownChallenge {
  const { result, coins } = status;
  const id = status.id as ChallengeId;
  const { challenges: done } = useProgress();
  const latest = useRef(status);

  useLayoutEffect(
    () => (isDrawn ? stage.add(createChallengeMarks(CHALLENGES[id], () => latest.current)) : undefined),
    [id, stage, isDrawn],
  );
  useLayoutEffect(() => {
    const before = latest.current;
    latest.current = status;
    if (result === "met") addProgress({ challenges: { [id]: true } });
    if (result === "met" && before.result === "open") {
      playCue("underPar");
      stage.celebrateChain(4);
    } else if (coins > before.coins) playCue("ping");
  }, [id, result, coins]);

  return {
    id,
    goal: goalOf(CHALLENGES[id]),
    isDone: id in done,
    count: words.count(CHALLENGE_IDS.filter((id) => id in done).length, CHALLENGE_IDS.length),
  };
}
