import { holeOf, type World } from "@oneball/shared/match/world";
import { clamp, distance, type Vec } from "@oneball/shared/motion/exact";
import { nearestCup } from "@oneball/shared/obstacles/extra-cups";
import type { JSX, RefObject } from "preact";
import { useImperativeHandle, useRef } from "preact/hooks";
import type { InputState } from "../../input/controller.ts";
import type { Pull } from "../../input/pointer.ts";
import type { Stage } from "../../scene/stage-types.ts";
import { text } from "../../text/text.ts";
import type { HudState } from "../hud-state.ts";
import { lessonFor } from "./lessons.ts";
import "./ball-overlay.css";

/** These move with the pointer or with every frame, so they are placed directly and never rendered again. */
export interface BallOverlayHandle {
  showPull(pull: Pull | undefined): void;
  follow(stage: Stage, world: World): void;
}

/** In CSS pixels: the room that the gauge's label needs beside and above the pointer, and how far it drops to go below. */
const LABEL_SIDE = 44;
const LABEL_TOP = 62;
const LABEL_DROP = 96;

/** Setting a style is dear even when nothing changes, and most elements stand still. */
const placed = new WeakMap<HTMLElement, Vec & { angle: number }>();

export function place(element: HTMLElement, { x, y }: Vec, towards?: Vec): void {
  const angle = towards ? Math.atan2(towards.y - y, towards.x - x) : 0;
  const last = placed.get(element);
  if (last && distance(last, { x, y }) < 0.05 && Math.abs(last.angle - angle) < 0.001) return;
  placed.set(element, { x, y, angle });
  element.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${angle.toFixed(3)}rad)`;
}

interface BallOverlayProps {
  ballOverlay: RefObject<BallOverlayHandle | null>;
  hud: HudState;
  input: InputState;
}

/** The band that a drag stretches, and the finger that shows a newcomer how to putt. */
export function BallOverlay({ ballOverlay, hud, input }: BallOverlayProps): JSX.Element {
  const band = useRef<HTMLDivElement>(null);
  const gauge = useRef<HTMLDivElement>(null);
  const finger = useRef<HTMLDivElement>(null);

  useImperativeHandle(
    ballOverlay,
    (): BallOverlayHandle => ({
      showPull(pull) {
        if (!band.current || !gauge.current) return;
        band.current.hidden = gauge.current.hidden = !pull;
        if (!pull) return;
        place(band.current, pull.from, pull.to);
        band.current.style.width = `${distance(pull.from, pull.to)}px`;
        place(gauge.current, pull.to);
        const { x, y } = pull.to;
        const { style } = gauge.current;
        style.setProperty("--power", String(pull.power));
        style.setProperty("--label-x", `${clamp(x, LABEL_SIDE, innerWidth - LABEL_SIDE) - x}px`);
        style.setProperty("--label-y", `${y < LABEL_TOP ? LABEL_DROP : 0}px`);
        gauge.current.dataset.power = pull.power > 0 ? `${Math.ceil(pull.power * 100)}%` : text.hud.cancel;
      },
      follow(stage, world) {
        const [x, y] = nearestCup(holeOf(world), world.ball);
        if (finger.current) place(finger.current, stage.screenAt(world.ball), stage.screenAt({ x, y }));
      },
    }),
    [],
  );

  const teaches = lessonFor(hud, input) === "putt";
  const drags = input.device === "mouse" || input.device === "touch";
  return (
    <div class="ball-overlay over-course" aria-hidden="true">
      <div ref={band} class="band" hidden />
      <div ref={gauge} class="gauge" hidden />
      {teaches && drags && !input.aiming && <div ref={finger} class="finger" />}
    </div>
  );
}
