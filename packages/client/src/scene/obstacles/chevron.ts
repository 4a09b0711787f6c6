import type { Vec } from "@oneball/shared/motion/exact";
import type { Colour } from "../colours.ts";
import type { Marks } from "../paint/marks.ts";
import { towards } from "../play/frame-context.ts";

export function chevron(
  marks: Marks,
  tip: Vec,
  way: Vec,
  halfWidth: number,
  colour: Colour,
  alpha: number,
): void {
  const back = towards(tip, way, -halfWidth * 0.8);
  for (const side of [-halfWidth, halfWidth])
    marks.line(
      tip,
      { x: back.x - way.y * side, y: back.y + way.x * side },
      0.5 + halfWidth * 0.1,
      colour,
      alpha,
    );
}
