// Shapes with flat faces, for props.
import type { Vec } from "@oneball/shared/motion/exact";
import type { Colour } from "../colours.ts";
import { type MeshBuilder, type Rim, stationsBetween } from "./mesh-builder.ts";

/** Shapes in a prop's own axes: x is ahead, y is to its right, and heights count from its floor. */
export interface Modeller {
  /** Sweeps a cross-section along each edge of a convex clockwise outline, and closes the top. */
  prism(corners: number[][], section: Rim[]): void;
  box(
    x: number,
    y: number,
    long: number,
    wide: number,
    from: number,
    to: number,
    colour: Colour,
    glow?: number,
  ): void;
  /** A pole of six sides between two points, each `[x, y, height]`. It must not be upright. */
  rod(from: number[], to: number[], radius: number, colour: Colour): void;
  /** Drags a cross-section along x, with `out` to the left. */
  extrude(section: Rim[], from: number, to: number): void;
  lathe(section: Rim[], x?: number, y?: number, sides?: number): void;
}

export function createModeller(
  builder: MeshBuilder,
  at: Vec = { x: 0, y: 0 },
  floor = 0,
  angle = 0,
  scale = 1,
  roundness = 12,
): Modeller {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  const place = ([x = 0, y = 0]: number[]): Vec => ({
    x: at.x + x * cos - y * sin,
    y: at.y + x * sin + y * cos,
  });
  const scaled = (section: Rim[]): Rim[] =>
    section.map(([out, up, ...paint]) => [out * scale, up * scale, ...paint]);

  function drag(section: Rim[], from: number[], to: number[]): void {
    const [start, end] = stationsBetween(place(from), place(to), floor);
    start.floor += (from[2] ?? 0) * scale;
    end.floor += (to[2] ?? 0) * scale;
    builder.sweep(scaled(section), [start, end]);
  }

  const prism: Modeller["prism"] = (corners, section) => {
    for (const [index, corner] of corners.entries())
      drag(section, corner, corners[(index + 1) % corners.length] as number[]);
    const [, up, colour] = section.at(-1) as Rim;
    builder.polygon(corners.map(place), floor + up * scale, colour);
  };

  return {
    prism,
    box(x, y, long, wide, from, to, colour, glow) {
      const [left, right, top, bottom] = [x - long / 2, x + long / 2, y - wide / 2, y + wide / 2];
      prism(
        [
          [left, top],
          [right, top],
          [right, bottom],
          [left, bottom],
        ],
        [
          [0, from, colour, glow],
          [0, to, colour, glow],
        ],
      );
    },
    rod(from, to, radius, colour) {
      const section = [-1, 0, 1, 2, 3, 4].map(
        (side): Rim => [
          radius * Math.cos((side * Math.PI) / 3),
          radius * Math.sin((side * Math.PI) / 3),
          colour,
        ],
      );
      drag(section, from, to);
    },
    extrude: (section, from, to) => drag(section, [from, 0], [to, 0]),
    lathe: (section, x = 0, y = 0, sides = roundness) =>
      builder.lathe(scaled(section), sides, place([x, y]), floor),
  };
}

/** The cross-section of a drum with a flat top. */
export function drum(radius: number, from: number, to: number, colour: Colour, top = colour): Rim[] {
  return [
    [radius, from, colour],
    [radius, to, colour],
    [radius, to, top],
    [0, to, top],
  ];
}
