import type { Hole } from "@oneball/shared/course/format";
import type { BuiltClip } from "@oneball/shared/ending/clip";
import { NOBODY, type World } from "@oneball/shared/match/world";
import type { JSX, RefObject } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import { blendWorlds } from "../../net/blend.ts";
import { createForecaster } from "../../scene/play/forecaster.ts";
import type { Stage } from "../../scene/stage-types.ts";
import { playEvent } from "../../sound/sounds.ts";
import { holeName } from "../../text/holes.ts";
import { ending as words } from "../../text/later.ts";
import { shownName } from "../../text/names.ts";
import { Badge } from "../../ui/badge.tsx";
import { type Verdicts, VerdictsLayer } from "../../verdicts/verdicts.tsx";
import { pacingOf } from "./pacing.ts";

const ZOOM = 1.45;
/** A longer chain shows only its badges. */
const MOST_NAMED = 3;

/** Draws the clip at this share of its time. */
export type DrawClip = (share: number, now: number) => void;

interface ClipViewProps {
  clip: BuiltClip;
  title: string;
  stage: Stage;
  /** On a big screen. */
  distant: boolean;
  draw: RefObject<DrawClip | null>;
}

/** One clip on the game's own stage, with its paths, its verdicts and a caption. */
export function ClipView({ clip, title, stage, distant, draw }: ClipViewProps): JSX.Element {
  const [{ tickAt, forecastsOf, seated }] = useState(() => ({
    tickAt: pacingOf(clip),
    forecastsOf: createForecaster(),
    seated: new Map(
      clip.names.flatMap((name, seat) => (name ? [[seat, { sessionId: "", name }] as const] : [])),
    ),
  }));
  const verdicts = useRef<Verdicts>(null);
  const progress = useRef<HTMLDivElement>(null);
  const shownTick = useRef<number | undefined>(undefined);
  useLayoutEffect(() => () => stage.camera.reset(), [stage]);

  useImperativeHandle(draw, () => (share: number, now: number) => {
    const before = shownTick.current;
    const tick = Math.max(tickAt(share), before ?? 0);
    shownTick.current = tick;
    const index = Math.floor(tick - clip.from);
    const exact = clip.worlds[index] as World;
    const world = blendWorlds(exact, clip.worlds[index + 1] ?? exact, tick % 1);
    const isDue = (event: { tick: number }): boolean => event.tick > (before ?? tick) && event.tick <= tick;
    for (const effect of clip.effects.filter(isDue)) {
      stage.show(effect);
      playEvent(effect);
    }
    for (const event of clip.events.filter(isDue)) if (event.type === "touch") verdicts.current?.tell(event);
    const players = { seated, me: NOBODY, distant, forecasts: forecastsOf(exact) };
    stage.draw(world, players, now);
    verdicts.current?.follow(world, players, now);
    progress.current?.style.setProperty("scale", `${share} 1`);
    // The camera learns of a hole by drawing it.
    if (before !== undefined) return;
    stage.camera.reset();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) stage.camera.zoom(ZOOM);
  });

  const people = clip.moments.filter(({ name }) => name);
  return (
    <>
      <VerdictsLayer stage={stage} verdicts={verdicts} />
      <div class="clip-caption" data-kind={clip.kind} role="status">
        <h1>{title}</h1>
        {people.length > 0 && (
          <p class="glass row wrap">
            {people.map(({ tick, seat, name }) => (
              <span key={`${tick} ${seat}`} class="row">
                <Badge seat={seat} name={shownName(name)} />
                <bdi class={people.length > MOST_NAMED ? "sr-only" : "clip"}>{shownName(name)}</bdi>
              </span>
            ))}
          </p>
        )}
      </div>
      <p class="clip-hole glass">
        {words.hole(clip.hole + 1)} · <bdi>{holeName(clip.worlds[0]?.course.holes[clip.hole] as Hole)}</bdi>
      </p>
      <div ref={progress} class="clip-progress" />
    </>
  );
}
