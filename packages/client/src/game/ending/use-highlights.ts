import type { Award } from "@oneball/shared/ending/awards";
import { type BuiltClip, buildClip, type Clip } from "@oneball/shared/ending/clip";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { startTask, withTimeout } from "../../net/timeout.ts";
import { finishInSlices } from "../../replay/slices.ts";
import type { HudState } from "../hud-state.ts";

export interface BuiltRound {
  clips: BuiltClip[];
  awards: Award[];
  incomplete: boolean;
}

interface Built {
  holeTick: number;
  hole?: BuiltClip;
  round?: BuiltRound;
  failed?: boolean;
}

async function load(
  session: Session,
  { course, holeTick }: HudState,
  cancelled: AbortSignal,
): Promise<Built> {
  const { hole, round } = await withTimeout(() => session.highlights(), cancelled);
  const build = (clip: Clip): Promise<BuiltClip> => finishInSlices(buildClip(clip, course), cancelled);
  return {
    holeTick,
    hole: hole && (await build(hole)),
    round: round && { ...round, clips: await Promise.all(round.clips.map(build)) },
  };
}

/** Asks as soon as a hole ends, so that all is ready within the pause. The second result forgets a failure. */
export function useHighlights(
  session: Session,
  hud: HudState,
  isWanted: boolean,
): [Built | undefined, () => void] {
  const [built, setBuilt] = useState<Built>();
  const { holeTick, phase, card, course } = hud;
  const current = built?.holeTick === holeTick && card.length >= hud.holeNumber ? built : undefined;
  const isDue = isWanted || phase === "sunk" || (phase === "conceded" && card.length === course.holes.length);
  const asks = isDue && !current;

  useLayoutEffect(() => {
    if (!asks) return undefined;
    return startTask(
      (cancelled) => load(session, hud, cancelled),
      setBuilt,
      () => setBuilt({ holeTick, failed: true }),
    );
  }, [session, holeTick, asks]);
  return [current, () => setBuilt(undefined)];
}
