import { blend, GOLD } from "../../colours.ts";
import { globe, type Rim } from "../../paint/mesh-builder.ts";
import type { Modeller } from "../../paint/solids.ts";

export const HULL = 0xdfe5f2;
export const DARK_HULL = 0x39405e;
export const TRIM = 0xff7a3c;
export const GLOW = 0x62ecff;
const WINDOW = 0xffdf9a;

export interface Module {
  /** How far it reaches from the deck, and to each side. */
  long: number;
  wide: number;
  /** The x axis leads away from the deck. What goes in `cells` is painted as solar cells. */
  build(model: Modeller, cells: Modeller): void;
}

/** A pipe from the deck, with a collar. */
function arm({ rod }: Modeller, long: number): void {
  rod([0, 0, 0], [long, 0, 0], 2.8, HULL);
  rod([7, 0, 0], [10, 0, 0], 3.5, TRIM);
}

/** The wall of a round cabin, with a band of lit windows. */
function cabin(radius: number): Rim[] {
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
  build(model, cells) {
    arm(model, 16);
    model.box(44, 0, 60, 2.4, -1, 1.4, HULL);
    for (const x of [27, 45, 63]) {
      for (const y of [-14.5, 14.5]) {
        model.box(x, y, 15.6, 23, -1, -0.3, 0xd9a441);
        cells.box(x, y, 14, 21.4, 0, 0, DARK_HULL);
      }
    }
  },
};

const HABITAT: Module = {
  long: 42,
  wide: 14,
  build(model) {
    const roof: Rim[] = [
      [9, 3, HULL],
      [9, 3, TRIM],
      [7, 3.4, TRIM],
      [7, 3.4, DARK_HULL],
      [4, 3.4, DARK_HULL],
      [4, 3.4, GLOW, 0.7],
      [0, 5, GLOW, 0.9],
    ];
    arm(model, 28);
    model.lathe([...cabin(13), ...roof], 28);
  },
};

const GREENHOUSE: Module = {
  long: 44,
  wide: 15,
  build(model) {
    const bed: Rim[] = [
      [11.5, 2.4, HULL],
      [11.5, 2.4, 0x2f8a56, 0.4],
      [0, 2.6, 0x5fd070, 0.5],
    ];
    arm(model, 29);
    model.lathe([...cabin(14), ...bed], 29);
    for (const [nth, leaf] of [0x8be05a, 0x3fc078, 0xff9fc8, 0x8be05a, 0x3fc078].entries()) {
      const crown = globe(3.8 - nth * 0.3, 5.5, (share) => blend(0x1c5c48, leaf, share), 4, 0.4);
      model.lathe(crown, 29 + 6.4 * Math.cos(nth * 1.26), 6.4 * Math.sin(nth * 1.26), 7);
    }
  },
};

const TANKS: Module = {
  long: 48,
  wide: 8,
  build(model) {
    arm(model, 40);
    for (const [along, colour] of [
      [22, GOLD],
      [38, HULL],
    ] as const) {
      const tank = globe(7.4, 0, (share) => blend(DARK_HULL, colour, Math.min(1, share * 1.7)), 8);
      model.lathe(tank, along);
    }
  },
};

const DISH: Module = {
  long: 40,
  wide: 13,
  build(model) {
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
    arm(model, 27);
    model.lathe(section, 27);
  },
};

/** A kind that is listed twice is twice as likely. */
export const MODULES = [SOLAR_WINGS, HABITAT, SOLAR_WINGS, TANKS, GREENHOUSE, SOLAR_WINGS, DISH];
