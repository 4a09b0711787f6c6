// Whether one's own input shows at once, and how smoothly the ball is drawn.
import { TICK_MS } from "@oneball/client/net/clock";
import { barriersOf } from "@oneball/client/net/error-smoothing";
import { drawnTick } from "@oneball/client/net/predictor";
import { blendedWorldAt, worldAt } from "@oneball/client/net/timeline";
import { crosses, distanceTo, segment } from "@oneball/shared/geometry/shapes";
import { TARGET_GRID } from "@oneball/shared/match/quantization";
import { mayPutt } from "@oneball/shared/match/turns";
import { type Player, playerAt, type World } from "@oneball/shared/match/world";
import { BALL_RADIUS, type Ball } from "@oneball/shared/motion/ball";
import { distance, length, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { team } from "./contested.ts";
import { THICKET, WINDMILLS } from "./greens.ts";
import type { LinkQuality } from "./link.ts";
import { createPlayerModel, type Target } from "./player-model.ts";
import { simulate } from "./simulation.ts";

/** How many of how many. */
export interface Counts {
  passed: number;
  of: number;
}

const noCounts = (): Counts => ({ passed: 0, of: 0 });

function note(counts: Counts, passed: boolean): void {
  counts.of++;
  if (passed) counts.passed++;
}

function isSame(a: Ball, b: Ball): boolean {
  return (Object.keys(a) as (keyof Ball)[]).every((part) => a[part] === b[part]);
}

/** Beyond the rail, out of the ball's reach. */
const keepAway: Target = (_, random) => ({ x: random(-60, 60), y: random(125, 145) });

/** One player putts through windmills, and another keeps moving but never touches the ball. */
export function ownPutts(link: LinkQuality, seed: number, seconds: number) {
  const shown = { cursors: noCounts(), aims: noCounts(), putts: noCounts() };
  const balls: { tick: number; ball: Ball }[] = [];
  const leads: number[] = [];
  let last: World | undefined;
  const truth = simulate(
    {
      seed,
      seconds,
      link,
      course: WINDMILLS,
      mode: "free",
      models: [0, 1].map(() => (seat, random) => createPlayerModel(seat, keepAway, random, seat === 0)),
    },
    ({ seat, predictor, action, rendered }) => {
      if (seat !== 0) return;
      const tick = drawnTick(predictor);
      const { spring, aimX, aimY } = playerAt(rendered, seat) as Player;
      // The frame before a putt can be of the same tick, and was not wrong to show the ball at rest.
      if (action?.roll && balls.at(-1)?.tick === tick) balls.pop();
      balls.push({ tick, ball: worldAt(predictor.timeline, tick).ball });
      leads.push(predictor.clock.lead * TICK_MS);
      // A new hole parks every puck until its player's next move.
      if (action && rendered.holeTick === predictor.timeline.base.holeTick) {
        const { aim } = action.cursor;
        note(
          shown.cursors,
          distance(action.cursor, { x: spring.targetX, y: spring.targetY }) < 1 / TARGET_GRID,
        );
        if (aim && mayPutt(rendered, seat)) note(shown.aims, length(aim[0] - aimX, aim[1] - aimY) < 0.001);
        if (action.roll) note(shown.putts, distance(rendered.ball, (last as World).ball) > 0);
      }
      last = rendered;
    },
  );

  const exact = noCounts();
  let [late, throughMovers] = [0, 0];
  for (const { tick, onTime } of truth.moves.filter(({ type }) => type === "roll")) {
    const end = truth.worlds.findIndex((world, at) => at > tick && world.phase !== "rolling");
    if (!onTime) late++;
    if (!onTime || end < 0) continue;
    const frames = balls.filter((frame) => frame.tick >= tick && frame.tick <= end);
    note(
      exact,
      frames.length > 0 &&
        frames.every((frame) => isSame(frame.ball, truth.worlds[frame.tick]?.ball as Ball)),
    );
    if (truth.events.some((event) => event.kind === "mover" && event.tick >= tick && event.tick <= end))
      throughMovers++;
  }
  return { ...shown, exact, late, throughMovers, leads };
}

/** Four players fight over the ball among short walls. */
export function drawnBall(link: LinkQuality, seed: number, seconds: number) {
  const found = { frames: 0, inWall: 0, cuts: 0, drawnSteps: [] as number[], rawSteps: [] as number[] };
  const resting: { tick: number; ball: Ball }[] = [];
  const last: { rendered: World; raw: World; restedAt: number }[] = [];
  const truth = simulate({ seed, seconds, link, course: THICKET, models: team(4) }, (view) => {
    const { seat, now, predictor, rendered } = view;
    const { base } = predictor.timeline;
    const raw = blendedWorldAt(predictor.timeline, predictor.tick);
    const before = last[seat];
    const rests = base.phase === "aiming" && rendered.phase === "aiming";
    const restedAt = rests ? Math.min(before?.restedAt ?? now, now) : Infinity;
    last[seat] = { rendered, raw, restedAt };
    if (now - restedAt >= TICKS_PER_SECOND * TICK_MS) resting.push({ tick: base.tick, ball: rendered.ball });
    if (before?.rendered.holeTick !== rendered.holeTick || rests) return;

    const { x, y } = rendered.ball;
    const walls = barriersOf(rendered);
    found.frames++;
    if (walls.some((wall) => distanceTo(wall, x, y) < wall.radius + BALL_RADIUS - 0.01)) found.inWall++;
    if (walls.some((wall) => crosses(segment(before.rendered.ball, rendered.ball), wall))) found.cuts++;
    found.drawnSteps.push(distance(before.rendered.ball, rendered.ball));
    found.rawSteps.push(distance(before.raw.ball, raw.ball));
  });

  const atRest = noCounts();
  for (const { tick, ball } of resting) note(atRest, isSame(ball, truth.worlds[tick]?.ball as Ball));
  return { ...found, atRest };
}
