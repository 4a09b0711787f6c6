import type { Layout } from "@oneball/shared/course/layout";
import type { Segment } from "@oneball/shared/geometry/shapes";
import { distance, length } from "@oneball/shared/motion/exact";
import { WALL_HEIGHT, WALL_RADIUS } from "@oneball/shared/obstacles/obstacle";
import { ShapeUtils, Vector2 } from "three";
import { blend, type Colour, GOLD, INK } from "../colours.ts";
import { fromAbove, type MeshBuilder, type Rim, type Station } from "../paint/mesh-builder.ts";
import type { Terrain } from "../terrain.ts";
import type { Look, Setting } from "./look.ts";

/** A rail that climbs more than this many centimetres from one station to the next gets another between. */
const MOST_CLIMB = 3;
/** The cosine of the sharpest bend that a rail takes without a post. */
const GENTLE = 0.9;
/** Far enough down to reach the sea from any hilltop. */
export const DOWN = -1e4;

/** A cross-section with both its sides, from one side listed from the bottom up. */
export function bothSides(side: Rim[]): Rim[] {
  return [...side, ...side.toReversed().map(([out, ...rest]): Rim => [-out, ...rest])];
}

/** The side of a rounded beam that stands on the floor. */
export function beamSide(colour: Colour, radius = WALL_RADIUS, height = WALL_HEIGHT): Rim[] {
  return [
    [radius, -0.8, colour],
    [radius, height - 0.9, colour],
    [radius - 0.3, height - 0.25, colour],
    [radius - 0.9, height, colour],
  ];
}

/** Adds a station, after as many as it takes for a rail to go straight up where it meets a cliff. */
function reach(stations: Station[], to: Station, terrain: Terrain): void {
  const from = stations[stations.length - 1] as Station;
  if (Math.abs(to.floor - from.floor) < MOST_CLIMB || distance(from, to) < 0.5) {
    stations.push(to);
    return;
  }
  const middle = { ...from, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  middle.floor = terrain.footingAt(middle);
  reach(stations, middle, terrain);
  reach(stations, to, terrain);
}

/** Stations along a segment, at most `gap` apart, with its start and its end. */
function stationsOn({ ax, ay, bx, by }: Segment, gap: number, terrain: Terrain, before?: Station): Station[] {
  const span = length(bx - ax, by - ay);
  const outX = span ? (by - ay) / span : 1;
  const outY = span ? (ax - bx) / span : 0;
  const steps = Math.max(1, Math.ceil(span / gap));
  const stations: Station[] = [];
  for (let step = 0; step <= steps; step++) {
    const station = {
      x: ax + ((bx - ax) * step) / steps,
      y: ay + ((by - ay) * step) / steps,
      outX,
      outY,
      floor: 0,
    };
    const isKnown = step === 0 && before?.x === ax && before.y === ay;
    station.floor = isKnown ? before.floor : terrain.footingAt(station);
    if (step === 0) stations.push(station);
    else reach(stations, station, terrain);
  }
  return stations;
}

/** Joins segments that follow on gently into runs, each of which is one smooth rail. */
export function runsOf(walls: Segment[], terrain: Terrain): Station[][] {
  const runs: Station[][] = [];
  for (const wall of walls) {
    const run = runs.at(-1);
    const end = run?.at(-1);
    const stations = stationsOn(wall, terrain.reach ? 8 : Infinity, terrain, end);
    const start = stations[0] as Station;
    const bend = end?.x === start.x && end.y === start.y ? end.outX * start.outX + end.outY * start.outY : 0;
    if (run && end && bend > GENTLE) {
      end.outX = (end.outX + start.outX) / (1 + bend);
      end.outY = (end.outY + start.outY) / (1 + bend);
      for (let next = 1; next < stations.length; next++) run.push(stations[next] as Station);
    } else runs.push(stations);
  }
  return runs;
}

/** Rails go down to the sea on both sides. The green hides the inner one, and the outer is the plinth. */
export function buildRails(
  { solids, brinks, blocks, blockHeights }: Layout,
  { terrain, plan }: Setting,
  { palette, railSide }: Look,
  builder: MeshBuilder,
): void {
  const footing = blend(palette.plinth, INK, 0.3);
  const plinth = (radius: number): Rim[] => [
    [radius, DOWN, footing],
    [radius, -7, footing],
    [radius, -0.8, palette.plinth],
  ];
  // At dusk a rail keeps a little light of its own, since a player must see what the ball can hit.
  const top = (radius: number, height: number): Rim[] =>
    railSide?.(radius, height) ??
    beamSide(palette.rail, radius, height).map(([out, up, colour]) => [out, up, colour, palette.night * 0.2]);
  const walls = solids.filter(({ kind }) => kind === "wall");
  const heights = new Set(walls.map(({ height = WALL_HEIGHT }) => height));
  for (const height of heights) {
    const side = [...plinth(WALL_RADIUS), ...top(WALL_RADIUS, height)];
    const rail = bothSides(plan ? fromAbove(side) : side);
    const [stout, tall] = [WALL_RADIUS + 0.35, height + 0.7];
    const post: Rim[] = [...plinth(stout), ...top(stout, tall), [0, tall, palette.rail, palette.night * 0.2]];

    const runs = runsOf(
      walls.filter((wall) => (wall.height ?? WALL_HEIGHT) === height),
      terrain,
    );
    const sides = runs.length * heights.size > 300 ? 5 : 12;
    let last: Station | undefined;
    for (const run of runs) {
      builder.sweep(rail, run, terrain.sea);
      for (const end of [run[0], run.at(-1)] as Station[]) {
        if (end.x !== last?.x || end.y !== last.y) builder.lathe(post, sides, end, end.floor, terrain.sea);
        last = end;
      }
    }
  }

  for (const block of blocks) {
    const corners = block.map(({ x, y }) => new Vector2(x, y));
    const lid = blend(palette.rail, palette.plinth, 0.55);
    const [first = 0] = block.map((at) =>
      builder.point(at.x, terrain.footingAt(at) + (blockHeights.get(block) ?? WALL_HEIGHT) - 0.4, at.y, lid),
    );
    for (const [a = 0, b = 0, c = 0] of ShapeUtils.triangulateShape(corners, []))
      builder.triangle(first + a, first + c, first + b);
  }

  // An open edge has a flush kerb, striped as a warning.
  const kerbs = [GOLD, INK].map((colour) =>
    bothSides([...plinth(0.9), [0.9, -0.8, colour, 0.4], [0.9, 0.1, colour, 0.4], [0.7, 0.15, colour, 0.4]]),
  );
  let stripe = 0;
  for (const brink of brinks) {
    const stations = stationsOn(brink, 5, terrain);
    for (let end = 2; end <= stations.length; end++)
      builder.sweep(kerbs[stripe++ % 2] as Rim[], stations.slice(end - 2, end), terrain.sea);
  }
}
