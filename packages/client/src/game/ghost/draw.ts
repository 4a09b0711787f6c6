import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import { valuesAt } from "@oneball/shared/replay/curves";
import { INK, WHITE } from "../../scene/colours.ts";
import type { Actor } from "../../scene/play/frame-context.ts";
import { ghost as words } from "../../text/later.ts";
import { followStrokes, strokeSpan } from "./follow.ts";
import type { Ghost } from "./format.ts";

/** No seat has this colour. */
const COLOUR = 0xd9d2ff;
/** In CSS pixels. */
const LEAST_RADIUS = 8;
/** More than this in one tick, in centimetres, is a tunnel or a penalty. */
const JUMP = 6;
const TRAIL_KEYS = 32;

/** A dashed ball that shows the green through it, the line of its stroke, and a label. */
function drawHole({ kind, holes }: Ghost, index: number): Actor | undefined {
  const hole = holes[index];
  if (!hole) return undefined;
  const { starts, path } = hole;
  const follow = followStrokes(hole);

  return ({ world, players, terrain, over, labels, project, pixel, screen, time }) => {
    const tick = follow(world);
    const [x = 0, y = 0, z = 0] = valuesAt(path, tick, JUMP);
    const at = { x, y };
    const radius = clamp(LEAST_RADIUS * pixel, BALL_RADIUS, 2 * BALL_RADIUS);

    const from = starts.findLast((start) => start < tick) ?? 0;
    let [ahead, aheadTick]: [Vec, number] = [at, tick];
    const passed = path.filter((key) => key[0] >= from && key[0] < tick).slice(-TRAIL_KEYS);
    for (const [keyTick, keyX = 0, keyY = 0] of passed.reverse()) {
      const isJump = Math.hypot(ahead.x - keyX, ahead.y - keyY) > JUMP * (aheadTick - keyTick);
      const behind = { x: keyX, y: keyY };
      if (!isJump) over.strip(behind, ahead, Math.max(0.25, 0.9 * pixel), COLOUR, 0.5);
      [ahead, aheadTick] = [behind, keyTick];
    }

    over.spark(at, terrain.heightAt(at) + z + radius, radius, COLOUR, 0.6, pixel);
    over.arcs(at, radius + 2 * pixel, 2.6 * pixel, INK, 0.3, 1);
    over.arcs(at, radius + 2 * pixel, 1.4 * pixel, WHITE, 0.85, 0.55, 8, time / 2);

    const isDone = tick >= strokeSpan(hole, starts.length)[1] && world.strokes >= starts.length;
    const label = labels.letter(isDone ? words.done(kind, starts.length) : words.label[kind], COLOUR);
    const height = players.distant ? 0.04 * screen.height : 18;
    const below = project(at, 0);
    below.y += radius / below.pixel + height / 2 + 8;
    const ball = project(world.ball, BALL_RADIUS);
    const hidesBall =
      Math.abs(ball.x - below.x) < (label.aspect * height) / 2 && Math.abs(ball.y - below.y) < height * 0.7;
    labels.place(label, below, height, hidesBall ? 0.2 : 0.8);
  };
}

export function drawGhost(ghost: Ghost): Actor {
  let holeTick: number | undefined;
  let draw: Actor | undefined;
  return (frame) => {
    const { world } = frame;
    if (world.courseId !== ghost.courseId || world.phase === "finished") return;
    if (world.holeTick !== holeTick) [holeTick, draw] = [world.holeTick, drawHole(ghost, world.hole)];
    draw?.(frame);
  };
}
