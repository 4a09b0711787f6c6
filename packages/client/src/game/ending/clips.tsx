import type { BuiltClip } from "@oneball/shared/ending/clip";
import type { World } from "@oneball/shared/match/world";
import type { JSX, RefObject } from "preact";
import { useImperativeHandle, useRef, useState } from "preact/hooks";
import type { Stage } from "../../scene/stage-types.ts";
import { ending as words } from "../../text/later.ts";
import { Button } from "../../ui/button.tsx";
import { useArmed } from "../../ui/confirm.tsx";
import type { HudState } from "../hud-state.ts";
import { ClipView, type DrawClip } from "./clip-view.tsx";
import { Layer } from "./layer.tsx";
import type { DrawInstead } from "./use-ending.ts";

/** In the room's ticks, so that every page shows the same frame, and a pause holds it. */
export interface Schedule {
  start: number;
  each: number;
}

interface ClipsProps {
  clips: BuiltClip[];
  titleOf(clip: BuiltClip): string;
  /** Asked in the first frame. Without an answer, nothing is shown. */
  scheduleAt(live: World): Schedule | undefined;
  stage: Stage;
  hud: HudState;
  drawInstead: RefObject<DrawInstead | null>;
  onEnd(): void;
}

/** It appears by itself, perhaps under a finger. */
function Skip({ onSkip }: { onSkip(): void }): JSX.Element {
  const armed = useArmed();
  return (
    <Button kind="glass" class="clip-skip" data-close onClick={() => armed && onSkip()}>
      {words.skip}
    </Button>
  );
}

/** Shows clips one after another, in place of the live game. */
export function Clips({
  clips,
  titleOf,
  scheduleAt,
  stage,
  hud,
  drawInstead,
  onEnd,
}: ClipsProps): JSX.Element | undefined {
  const [shown, show] = useState(-1);
  const schedule = useRef<Schedule | undefined>(undefined);
  const drawClip = useRef<DrawClip>(null);

  useImperativeHandle(drawInstead, () => (live: World, now: number) => {
    schedule.current ??= scheduleAt(live);
    const place = schedule.current ? (live.tick - schedule.current.start) / schedule.current.each : Infinity;
    if (place >= clips.length) onEnd();
    else if (Math.floor(place) > shown) show(Math.floor(place));
    else if (shown >= 0) drawClip.current?.(Math.max(0, place - shown), now);
    return shown >= 0 && place < clips.length;
  });

  const clip = clips[shown];
  return (
    clip && (
      <Layer class="clips" label={words.highlights} onClose={onEnd}>
        <ClipView
          key={shown}
          clip={clip}
          title={titleOf(clip)}
          stage={stage}
          distant={hud.isScreen}
          draw={drawClip}
        />
        <Skip onSkip={onEnd} />
      </Layer>
    )
  );
}
