import type { HoleFile } from "@oneball/shared/course/format";
import type { Point } from "@oneball/shared/geometry/shapes";
import type { Rng } from "@oneball/shared/match/rng";

/** Machines on top of whatever is there, and a river for the decks to cross. Two plates run them between them. */
export function withMachines(hole: HoleFile, { between, pick }: Rng): HoleFile {
  const point = (): Point => [between(-600, 600) / 10, between(-600, 600) / 10];
  const some = <Item>(make: () => Item): (Item & { plates: string[] })[] =>
    Array.from({ length: pick([0, 0, 1, 2]) }, () => ({ ...make(), plates: [pick(["plate", "other"])] }));
  const lane = () => ({ at: point(), degrees: between(0, 359), length: between(20, 80) });
  const [left, right] = [between(-30, -5), between(5, 30)];
  const across = (): { from: Point; to: Point } => ({
    from: [left - between(-8, 12), between(-50, 50)],
    to: [right + between(-8, 12), between(-50, 50)],
  });
  const river: Point[] = [
    [left, -150],
    [right, -150],
    [right, 150],
    [left, 150],
  ];
  return {
    ...hole,
    surfaces: [...(hole.surfaces ?? []), ...pick([[], [{ kind: "water" as const, shape: river }]])],
    plates: [...(hole.plates ?? []), { id: "other", at: point(), radius: 40, holdTicks: pick([0, 90]) }],
    flippers: some(() => ({ ...lane(), swingDegrees: between(-120, 120) })),
    fans: some(() => ({ ...lane(), width: between(10, 100), push: between(1, 20) / 100 })),
    drawbridges: some(() => ({ ...across(), width: between(12, 100) })),
    ferries: some(() => ({ ...across(), size: between(20, 60), speed: between(10, 24) / 10 })),
    tilts: some(() => ({ ...lane(), pull: between(1, 10) / 100 })),
    magnets: some(() => ({ at: point(), radius: between(15, 100), pull: between(1, 20) / 100 })),
  };
}
