import type { Forecast } from "@oneball/shared/judge/forecast";
import { holeOf, playerAt, type World } from "@oneball/shared/match/world";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { clamp, distance, type Vec } from "@oneball/shared/motion/exact";
import { nearestCup } from "@oneball/shared/obstacles/extra-cups";
import type { Players, Stage, Tag } from "../scene/stage-types.ts";
import { covers, nearestOf, placeLabel, within } from "./placing.ts";

/** In milliseconds. */
const POP = 160;
const FADE = 300;
/** In CSS pixels: the room round the ball and between labels, and between the points of a path that are kept clear. */
const MARGIN = 8;
const PATH_GAP = 16;
/** In CSS pixels. A label's line stops this short of the place of the touch, where the ball still is. */
const LINE_GAP = 13;

/** Words on the screen about a place on the ground or, without one, about the ball. */
export interface Callout {
  at?: Vec;
  /** When it was first drawn, and for how many milliseconds it shows. */
  since?: number;
  lasts: number;
  /** It holds the label, and then the line from the place to the label. */
  element?: HTMLElement | null;
  /** Its size, and its centre from the place, in CSS pixels. It keeps to this until something is in the way. */
  offset?: Tag;
  /** What its styles were last set to. */
  shown?: { opacity: number; entered: number; left: number; top: number; anchor: Vec };
}

function square({ x, y }: Vec, side: number): Tag {
  return { x, y, width: side, height: side };
}

function pointsOf(stage: Stage, { path, tick }: Forecast, fromTick: number): Vec[] {
  const points: Vec[] = [];
  for (let index = Math.max(0, fromTick - tick); index < path.length; index += 3) {
    const [point, last] = [stage.screenAt(path[index] as Vec), points.at(-1)];
    if (!last || distance(last, point) > PATH_GAP) points.push(point);
  }
  return points;
}

/** The ball's way most of all, since a label has to jump out of it. */
function worthSeeing(stage: Stage, world: World, { me, forecasts }: Players, ball: Tag): Tag[] {
  const { current, replaced = [], tick = 0 } = forecasts ?? {};
  const [x, y] = nearestCup(holeOf(world), world.ball);
  const places = [{ x, y }, playerAt(world, me)?.spring, current?.path.at(-1)];
  const way = current ? pointsOf(stage, current, tick) : [];
  const old = replaced.slice(-1).flatMap(({ forecast, tick }) => pointsOf(stage, forecast, tick));
  return [
    ...places.flatMap((place) => (place ? square(stage.screenAt(place), 48) : [])),
    ...way.map((point) => square(point, ball.width + PATH_GAP)),
    ...old.map((point) => square(point, MARGIN)),
  ];
}

/** Setting a style is dear even when nothing changes, and a label mostly stands still. */
function show(callout: Callout, anchor: Vec, place: Tag, now: number): void {
  const { element, since = 0, lasts } = callout;
  const [opacity, entered] = [clamp((since + lasts - now) / FADE, 0, 1), clamp((now - since) / POP, 0, 1)];
  const [left, top] = [Math.round(place.x - place.width / 2), Math.round(place.y - place.height / 2)];
  const before = callout.shown;
  callout.shown = { opacity, entered, left, top, anchor: before?.anchor ?? anchor };
  const label = element?.firstElementChild as HTMLElement;
  if (opacity !== before?.opacity) (element as HTMLElement).style.opacity = `${opacity}`;
  if (entered !== before?.entered) label.style.setProperty("--entered", `${entered}`);
  if (left === before?.left && top === before.top && distance(anchor, before.anchor) < 0.5) return;
  callout.shown.anchor = anchor;
  label.style.translate = `${left}px ${top}px`;
  const line = label.nextElementSibling as HTMLElement | null;
  if (!line) return;
  const end = nearestOf({ ...place, width: place.width - place.height }, anchor);
  line.style.width = `${Math.max(0, distance(anchor, end) - LINE_GAP)}px`;
  line.style.translate = `${end.x}px ${end.y}px`;
  line.style.rotate = `${Math.atan2(anchor.y - end.y, anchor.x - end.x)}rad`;
}

/** Puts each where it covers neither the ball nor an earlier one. */
export function layOut(callouts: Callout[], stage: Stage, world: World, players: Players, now: number): void {
  if (callouts.length === 0) return;
  const area = stage.clearArea();
  const centre = stage.screenAt(world.ball);
  const radius = distance(centre, stage.screenAt({ x: world.ball.x + BALL_RADIUS, y: world.ball.y }));
  const ball = square(centre, 2 * (Math.max(radius, MARGIN) + MARGIN));
  const blocked = [ball];
  for (const callout of callouts) {
    const label = callout.element?.firstElementChild as HTMLElement | undefined;
    if (!label) continue;
    callout.since ??= now;
    const anchor = callout.at ? stage.screenAt(callout.at) : centre;
    const { offset } = callout;
    let place = offset && within(area, { ...offset, x: anchor.x + offset.x, y: anchor.y + offset.y });
    if (!place || blocked.some((other) => covers(place as Tag, other))) {
      const size = { x: anchor.x, y: anchor.y, width: label.offsetWidth, height: label.offsetHeight };
      const shunned = worthSeeing(stage, world, players, ball);
      place = placeLabel(size, { area, blocked: [...blocked, square(anchor, ball.width + 30)], shunned });
      callout.offset = { ...place, x: place.x - anchor.x, y: place.y - anchor.y };
    }
    blocked.push({ ...place, width: place.width + MARGIN, height: place.height + MARGIN });
    show(callout, anchor, place, now);
  }
}
