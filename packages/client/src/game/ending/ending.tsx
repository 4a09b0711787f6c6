import type { BuiltClip } from "@oneball/shared/ending/clip";
import { ticksBetweenHoles } from "@oneball/shared/match/round";
import type { World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Stage } from "../../scene/stage-types.ts";
import { ending as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { toast } from "../../ui/toast.tsx";
import type { GameProps } from "../hud-state.ts";
import { useSignedNews } from "../ranking/ranking.tsx";
import { Awards } from "./awards.tsx";
import { Clips, type Schedule } from "./clips.tsx";
import type { DrawInstead, EndingState } from "./use-ending.ts";
import { type BuiltRound, useHighlights } from "./use-highlights.ts";
import "./ending.css";

/** The slow motion leaves the hole's result this long on the screen first, and ends this long before the next hole. */
const RESULT_TICKS = 1.4 * TICKS_PER_SECOND;
const MARGIN_TICKS = 0.25 * TICKS_PER_SECOND;
/** A page that is ready too late for this much shows none. */
const LEAST_TICKS = 2 * TICKS_PER_SECOND;
const HIGHLIGHT_TICKS = 7 * TICKS_PER_SECOND;

interface EndingProps extends GameProps {
  stage: Stage;
  ending: EndingState;
  /** A replay or the drill is showing on top. */
  covered: boolean;
  drawInstead: RefObject<DrawInstead | null>;
}

/** Within the pause after the hole, and not behind a menu. */
function slowMotionAt(live: World): Schedule | undefined {
  const start = Math.max(live.tick, live.phaseTick + RESULT_TICKS);
  const each = live.phaseTick + ticksBetweenHoles(live) - MARGIN_TICKS - start;
  const isFree = live.phase === "sunk" && !document.querySelector("dialog[open]");
  return isFree && each >= LEAST_TICKS ? { start, each } : undefined;
}

function holeTitle({ kind, moments }: BuiltClip): string {
  return kind === "chain" ? text.news.chain(moments.length) : kind === "ace" ? text.news.ace : words.saved;
}

/** The highlights from the moment that the round ended, wherever they have got to, and then the awards. */
function RoundEnding({
  round,
  session,
  hud,
  stage,
  drawInstead,
  ending,
}: EndingProps & { round: BuiltRound }): ComponentChildren {
  const [part, setPart] = useState<"together" | "again" | "awards">("together");
  const { clips } = round;
  if (!ending.isOpen) return undefined;
  if (part === "awards" || clips.length === 0)
    return (
      <Awards
        round={round}
        session={session}
        hud={hud}
        onWatch={() => setPart("again")}
        onClose={() => ending.setOpen(false)}
      />
    );
  return (
    <Clips
      {...{ clips, stage, hud, drawInstead }}
      titleOf={({ kind }) => words.kinds[kind]}
      scheduleAt={({ tick, phaseTick }) => ({
        start: part === "again" ? tick : phaseTick,
        each: HIGHLIGHT_TICKS,
      })}
      onEnd={() => setPart("awards")}
    />
  );
}

/** The slow motion after a great hole, and the highlights and awards after the round. */
export function Ending(props: EndingProps): ComponentChildren {
  const { session, hud, ending, covered } = props;
  const [built, forget] = useHighlights(session, hud, ending.isOpen);
  useSignedNews(session);
  const [seen, setSeen] = useState<BuiltClip>();
  const hasNothing = ending.isOpen && built && !built.round?.awards.length;

  useLayoutEffect(() => {
    if (!hasNothing) return;
    if (built.failed || built.round) toast(built.failed ? words.failed : words.lost);
    forget();
    ending.setOpen(false);
  }, [hasNothing]);

  if (!built || hasNothing || covered) return undefined;
  const { hole, round } = built;
  if (hud.phase === "finished") return round && <RoundEnding {...props} round={round} />;
  return (
    hole &&
    hole !== seen && (
      <Clips
        {...props}
        clips={[hole]}
        titleOf={holeTitle}
        scheduleAt={slowMotionAt}
        onEnd={() => setSeen(hole)}
      />
    )
  );
}
