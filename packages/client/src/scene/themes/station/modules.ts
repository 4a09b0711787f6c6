import type { Vec } from "@oneball/shared/motion/exact";
import { blend, type Colour, GOLD } from "../../colours.ts";
import { beam, cornersOf, sheet, stationsBetween } from "../../paint/beam.ts";
import { globe, type MeshBuilder, type Rim } from "../../paint/mesh-builder.ts";
import { towards } from "../../play/frame-context.ts";
import type { Site } from "../../scenery/look.ts";

export const HULL = 0xdfe5f2;
export const DARK_HULL = 0x39405e;
export const TRIM = 0xff7a3c;
export const GLOW = 0x62ecff;
const WINDOW = 0xffdf9a;

/** Where a module joins the deck, and which way it reaches. */
export interface Berth {
  at: Vec;
  out: Vec;
  floor: number;
}

export interface Module {
  /** How far it reaches from the deck, and to each side. */
  long: number;
  wide: number;
  build(site: Site, berth: Berth): void;
}

/** A level pipe with open ends. */
export function pipe(
  builder: MeshBuilder,
  from: Vec,
  to: Vec,
  floor: number,
  radius: number,
  colour: Colour,
): void {
  const section = Array.from({ length: 7 }, (_, row): Rim => {
    const angle = (row / 6 - 0.12) * 1.32 * Math.PI;
    return [radius * Math.cos(angle), radius * Math.sin(angle), colour];
  });
  builder.sweep(section, stationsBetween(from, to, floor));
}

/** A pipe from the deck, with a collar. Returns its far end. */
function arm({ solids }: Site, { at, out, floor }: Berth, long: number): Vec {
  const end = towards(at, out, long);
  pipe(solids, at, end, floor, 2.6, HULL);
  pipe(solids, towards(at, out, 7), towards(at, out, 10), floor, 3.2, TRIM);
  return end;
}

const sidesOn = ({ detailed }: Site): number => (detailed ? 18 : 9);

/** A drum with a band of lit windows. */
function drum(radius: number): Rim[] {
  return [
    [radius * 0.7, -9, DARK_HULL],
    [radius, -5, blend(HULL, DARK_HULL, 0.4)],
    [radius, -2, HULL],
    [radius, -2, WINDOW, 0.8],
    [radius, 0, WINDOW, 0.8],
    [radius, 0, HULL],
    [radius * 0.92, 2.4, HULL],
  ];
}

const SOLAR_WINGS: Module = {
  long: 74,
  wide: 27,
  build(site, berth) {
    const { at, out, floor } = berth;
    arm(site, berth, 16);
    beam(site.solids, [towards(at, out, 14), towards(at, out, 74)], 1.2, [floor - 1, floor + 1.4], HULL);
    for (const along of [27, 45, 63]) {
      const middle = towards(at, out, along);
      for (const side of [-1, 1]) {
        const across = { x: -out.y * side, y: out.x * side };
        const [root, tip] = [towards(middle, across, 3), towards(middle, across, 26)];
        beam(site.solids, [root, tip], 7.8, [floor - 1, floor - 0.3], 0xd9a441);
        sheet(site.lawn, cornersOf(towards(root, across, 0.8), towards(tip, across, -0.8), 7), floor);
      }
    }
  },
};

const HABITAT: Module = {
  long: 42,
  wide: 14,
  build(site, berth) {
    const roof: Rim[] = [
      [9, 3, HULL],
      [9, 3, TRIM],
      [7, 3.4, TRIM],
      [7, 3.4, DARK_HULL],
      [4, 3.4, DARK_HULL],
      [4, 3.4, GLOW, 0.7],
      [0, 5, GLOW, 0.9],
    ];
    site.solids.lathe([...drum(13), ...roof], arm(site, berth, 28), berth.floor, sidesOn(site));
  },
};

const GREENHOUSE: Module = {
  long: 44,
  wide: 15,
  build(site, berth) {
    const { solids } = site;
    const at = arm(site, berth, 29);
    const bed: Rim[] = [
      [11.5, 2.4, HULL],
      [11.5, 2.4, 0x2f8a56, 0.4],
      [0, 2.6, 0x5fd070, 0.5],
    ];
    solids.lathe([...drum(14), ...bed], at, berth.floor, sidesOn(site));
    for (const [nth, leaf] of [0x8be05a, 0x3fc078, 0xff9fc8, 0x8be05a, 0x3fc078].entries()) {
      const crown = globe(3.8 - nth * 0.3, 5.5, (share) => blend(0x1c5c48, leaf, share), 4, 0.4);
      solids.lathe(
        crown,
        towards(at, { x: Math.cos(nth * 1.26), y: Math.sin(nth * 1.26) }, 6.4),
        berth.floor,
        7,
      );
    }
  },
};

const TANKS: Module = {
  long: 48,
  wide: 8,
  build(site, berth) {
    arm(site, berth, 40);
    for (const [along, colour] of [
      [22, GOLD],
      [38, HULL],
    ] as const) {
      const tank = globe(7.4, 0, (share) => blend(DARK_HULL, colour, Math.min(1, share * 1.7)), 8);
      site.solids.lathe(tank, towards(berth.at, berth.out, along), berth.floor, sidesOn(site));
    }
  },
};

const DISH: Module = {
  long: 40,
  wide: 13,
  build(site, berth) {
    const section: Rim[] = [
      [3, -3, DARK_HULL],
      [12, 6, HULL],
      [12, 6, TRIM],
      [11, 5.6, TRIM],
      [11, 5.6, HULL],
      [6, 3.4, HULL],
      [0.6, 2.8, blend(HULL, DARK_HULL, 0.5)],
      [0.4, 11, DARK_HULL],
      [1.2, 12, TRIM, 0.9],
      [0, 13, TRIM, 0.9],
    ];
    site.solids.lathe(section, arm(site, berth, 27), berth.floor, sidesOn(site));
  },
};

/** A kind that is listed twice is twice as likely. */
export const MODULES = [SOLAR_WINGS, HABITAT, SOLAR_WINGS, TANKS, GREENHOUSE, SOLAR_WINGS, DISH];
