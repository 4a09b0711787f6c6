// How other players look at the slow rate, beside the full one: the same players, links and seeds.
import { isAiming } from "@oneball/shared/match/putting";
import { playerAt } from "@oneball/shared/match/world";
import { distance, length, TICKS_PER_SECOND, type Vec } from "@oneball/shared/motion/exact";
import { type Spring, stepSpring } from "@oneball/shared/motion/spring";
import { mean, percentile, type Report, rounded } from "../report.ts";
import { team } from "./contested.ts";
import { OPEN_GREEN } from "./greens.ts";
import { badLink } from "./link.ts";
import { type Scenario, simulate } from "./simulation.ts";
import { trackingTeam } from "./tracking-models.ts";

const PLAYERS = 4;
const FRAME_MS = 1000 / TICKS_PER_SECOND;
/** The frames after a putt that count as the change of rate. */
const CHANGE_TICKS = 30;
/** Arrows are measured in hundredths of full power. */
const ARROW_SCALE = 100;

/** By frame. It has gaps where there is nothing to draw. */
type Path = ((Vec & { now: number; stage: string }) | undefined)[];

interface Paths {
  puck: Path;
  cursor: Path;
  arrow: Path;
}

/** What each page drew of each seat, and under `ideal` the puck that a cursor in every frame would have given. */
function record(scenario: Scenario): { drawn: Paths[][]; ideal: Path[] } {
  const seats = [...scenario.models.keys()];
  const drawn = seats.map(() => seats.map((): Paths => ({ puck: [], cursor: [], arrow: [] })));
  const ideal = seats.map((): Path => []);
  const springs: (Spring | undefined)[] = [];
  const frames: number[] = [];
  simulate(scenario, ({ seat, now, rendered, action }) => {
    const { phase, tick, phaseTick, holeTick } = rendered;
    const stage =
      phase !== "rolling" ? "at rest" : tick < phaseTick + CHANGE_TICKS ? "just putted" : "rolling";
    const frame = (frames[seat] ?? 0) + 1;
    frames[seat] = frame;
    for (const player of tick < holeTick + TICKS_PER_SECOND ? [] : rendered.players) {
      const paths = drawn[seat]?.[player.seat] as Paths;
      const { spring, aimX, aimY } = player;
      // A putt stops its player's puck dead.
      const isStopped = player.seat === rendered.putter && stage === "just putted";
      paths.puck[frame] = isStopped ? undefined : { x: spring.x, y: spring.y, now, stage };
      paths.cursor[frame] = { x: spring.targetX, y: spring.targetY, now, stage };
      if (isAiming(player)) paths.arrow[frame] = { x: aimX * ARROW_SCALE, y: aimY * ARROW_SCALE, now, stage };
    }
    const own = playerAt(rendered, seat)?.spring;
    if (!own || !action || !drawn[seat]?.[seat]?.puck[frame]) springs[seat] = own && { ...own };
    else {
      const spring = Object.assign(springs[seat] ?? { ...own }, {
        targetX: action.cursor.x,
        targetY: action.cursor.y,
      });
      stepSpring(spring, rendered.settings.springScale, rendered.settings.springDamp);
      springs[seat] = spring;
      (ideal[seat] as Path)[frame] = { x: spring.x, y: spring.y, now, stage };
    }
  });
  return { drawn, ideal };
}

/** The true path at this time, between two of its frames. */
function follower(path: Path): (now: number) => Vec | undefined {
  const points = path.filter((point) => point !== undefined);
  let at = 0;
  return (now) => {
    while ((points[at + 1]?.now ?? Infinity) <= now) at++;
    const [from, to] = [points[at], points[at + 1]];
    if (!from || !to || from.now > now || to.now - from.now > 2 * FRAME_MS) return undefined;
    const share = (now - from.now) / (to.now - from.now);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  };
}

type Pair = [drawn: Path, truth: Path];

function jerks([path]: Pair, stage: string): number[] {
  return path.flatMap((a, frame) => {
    const [b, c, d] = [path[frame - 1], path[frame - 2], path[frame - 3]];
    if (a?.stage !== stage || !b || !c || !d) return [];
    return length(a.x - 3 * b.x + 3 * c.x - d.x, a.y - 3 * b.y + 3 * c.y - d.y);
  });
}

function meanDistance(pairs: Pair[], stage: string, delayMs: number): number {
  let [sum, count] = [0, 0];
  for (const [path, truth] of pairs) {
    const truthAt = follower(truth);
    for (const point of path) {
      const real = point?.stage === stage && truthAt(point.now - delayMs);
      if (real) [sum, count] = [sum + distance(point, real), count + 1];
    }
  }
  return sum / count;
}

interface Look {
  jerk: number;
  p99Jerk: number;
  distance: number;
  delayMs: number;
}

function lookOf(pairs: Pair[], stage: string): Look {
  const all = pairs.flatMap((pair) => jerks(pair, stage));
  const now = meanDistance(pairs, stage, 0);
  let [delayMs, least] = [0, now];
  for (let stride = 8 * FRAME_MS; stride > FRAME_MS / 4; stride /= 2) {
    for (const ms of [delayMs + stride, delayMs + 2 * stride, delayMs - stride]) {
      const fit = meanDistance(pairs, stage, ms);
      if (fit < least) [delayMs, least] = [ms, fit];
    }
  }
  return {
    jerk: mean(all),
    p99Jerk: percentile(all, 0.99),
    distance: now,
    delayMs,
  };
}

/** By what is drawn, and what the ball is doing. */
function looks(scenarios: Scenario[]): Record<string, Look> {
  const runs = scenarios.map(record);
  const others = (what: keyof Paths): Pair[] =>
    runs.flatMap(({ drawn }) =>
      drawn.flatMap((page, viewer) =>
        page.flatMap((paths, seat): Pair[] =>
          seat === viewer ? [] : [[paths[what], drawn[seat]?.[seat]?.[what] ?? []]],
        ),
      ),
    );
  const own = runs.flatMap(({ drawn, ideal }) =>
    ideal.map((path, seat): Pair => [drawn[seat]?.[seat]?.puck ?? [], path]),
  );
  return {
    "Another's puck, ball at rest": lookOf(others("puck"), "at rest"),
    "Another's puck, just after a putt": lookOf(others("puck"), "just putted"),
    "Another's puck, ball rolling": lookOf(others("puck"), "rolling"),
    "Another's cursor, ball at rest": lookOf(others("cursor"), "at rest"),
    "Another's arrow": lookOf(others("arrow"), "at rest"),
    "Own puck, ball at rest": lookOf(own, "at rest"),
    "Own puck, just after a putt": lookOf(own, "just putted"),
  };
}

export function othersReport(seed: number, seconds: number, roundTripMs = 150): Report {
  const [full, slow] = [false, true].map((sparse) =>
    looks(
      [team, trackingTeam].map((models) => ({
        seed,
        seconds,
        sparse,
        link: badLink(roundTripMs),
        course: OPEN_GREEN,
        models: models(PLAYERS),
      })),
    ),
  );
  return {
    title: "Pucks and arrows at the slow rate",
    method: `${PLAYERS} pointing and ${PLAYERS} tracking players for ${seconds} s at ${roundTripMs} ms. Each cell is at the full rate, as in a room with a stock client, and then as pages send. Jerk is the third difference of the drawn place from frame to frame. The true path of another's is what their own page draws at that moment, and of one's own puck what a cursor in every frame would give. Delay is the shift in time that fits it best. Lengths are centimetres, and for arrows hundredths of full power.`,
    rows: Object.entries(slow ?? {}).map(([what, look]) => {
      const both = (figure: keyof Look): string =>
        `${rounded(full?.[what]?.[figure] ?? Number.NaN)} → ${rounded(look[figure])}`;
      return {
        what,
        "mean jerk": both("jerk"),
        "p99 jerk": both("p99Jerk"),
        "mean distance": both("distance"),
        "delay ms": both("delayMs"),
      };
    }),
  };
}
