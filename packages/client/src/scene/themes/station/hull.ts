import { layoutOf } from "@oneball/shared/course/layout";
import { inPolygon, segmentEnds, segmentsOf } from "@oneball/shared/geometry/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { blend } from "../../colours.ts";
import { type MeshBuilder, type Rim, type Station, stationsBetween } from "../../paint/mesh-builder.ts";
import { createModeller, type Modeller } from "../../paint/solids.ts";
import { towards } from "../../play/frame-context.ts";
import { sample } from "../../scenery/coast.ts";
import type { Site } from "../../scenery/look.ts";
import { spaced } from "../../scenery/spacing.ts";
import { DARK_HULL, GLOW, HULL, MODULES, type Module, TRIM } from "./modules.ts";

/** Centimetres of rail between two places where a module may join. */
const BERTH_GAP = 34;
const MOST_MODULES = 26;
const LAMP_GAP = 85;
const MOST_LAMPS = 24;

/** Where a module joins the deck, and which way it reaches. */
interface Berth {
  at: Vec;
  out: Vec;
  floor: number;
}

/** A ledge outside the rail, over a row of lights. */
const LEDGE: Rim[] = [
  [1, -13, DARK_HULL],
  [5.5, -7, blend(HULL, DARK_HULL, 0.55)],
  [6.2, -4.6, blend(HULL, DARK_HULL, 0.3)],
  [6.2, -4.6, GLOW, 0.9],
  [6.4, -3.6, GLOW, 0.9],
  [6.4, -3.6, blend(HULL, DARK_HULL, 0.2)],
  [6.4, -1, HULL],
  [5.6, 0, TRIM],
  [4.6, 0, TRIM],
  [4.6, 0, DARK_HULL],
  [0, 0, DARK_HULL],
];

/** The railed edges of the outline, each turned so that its `out` is away from the green. */
function railedEdges({ hole, terrain }: Site): [Station, Station][] {
  const { outline, brinks } = layoutOf(hole);
  const edges = segmentsOf(outline, true);
  const isClockwise = edges.reduce((area, { ax, ay, bx, by }) => area + ax * by - bx * ay, 0) > 0;
  const open = new Set(brinks.map(({ ax, ay }) => `${ax} ${ay}`));
  const stations = edges
    .filter(({ ax, ay, bx, by }) => !open.has(`${ax} ${ay}`) && (ax !== bx || ay !== by))
    .map(segmentEnds)
    .map(([a, b]) =>
      isClockwise ? stationsBetween(a, b, terrain.lawn) : stationsBetween(b, a, terrain.lawn),
    );
  return isClockwise ? stations : stations.reverse();
}

/** Each edge's sweep goes on round the corner to the next. */
export function buildLedge(site: Site): void {
  const edges = railedEdges(site);
  for (const [index, [from, to]] of edges.entries()) {
    const [next = to] = edges[(index + 1) % edges.length] ?? [];
    site.solids.sweep(LEDGE, next.x === to.x && next.y === to.y ? [from, to, next] : [from, to]);
  }
}

function berthsOn(site: Site): Berth[] {
  return Array.from(spaced(railedEdges(site), BERTH_GAP), ({ at, from }) => ({
    at,
    out: { x: from.outX, y: from.outY },
    floor: from.floor - 5,
  }));
}

/** Joins modules to the deck wherever one has room, and returns the places of the deck's lamps. */
export function dockModules(site: Site): Vec[] {
  const { coast, hole } = site;
  const { outline } = layoutOf(hole);
  const taken: (Vec & { room: number })[] = [];
  const lamps: Vec[] = [];
  const circlesOf = ({ long, wide }: Module, { at, out }: Berth): typeof taken =>
    [14 + wide, long - wide].map((along) => ({ ...towards(at, out, along), room: wide }));
  const isFree = (circle: (typeof taken)[number]): boolean =>
    sample(coast, coast.clearance, circle.x, circle.y) > circle.room + 8 &&
    taken.every((other) => distance(other, circle) > other.room + circle.room + 24) &&
    !inPolygon(outline, circle.x, circle.y);

  let count = 0;
  for (const berth of berthsOn(site)) {
    const lamp = towards(berth.at, berth.out, 4);
    if (lamps.length < MOST_LAMPS && lamps.every((other) => distance(other, lamp) > LAMP_GAP))
      lamps.push(lamp);
    if (count === MOST_MODULES) continue;
    const module = [0, 1]
      .map((skip) => MODULES[(coast.seed + count + skip) % MODULES.length] as Module)
      .find((module) => circlesOf(module, berth).every(isFree));
    if (!module) continue;
    const angle = Math.atan2(berth.out.y, berth.out.x);
    const modelIn = (builder: MeshBuilder): Modeller =>
      createModeller(builder, berth.at, berth.floor, angle, 1, site.detailed ? 18 : 9);
    module.build(modelIn(site.solids), modelIn(site.lawn));
    taken.push(...circlesOf(module, berth));
    count++;
  }
  return lamps;
}
