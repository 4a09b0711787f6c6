import type { Vec } from "@oneball/shared/motion/exact";
import { chance } from "../../paint/noise.ts";
import type { FrameContext } from "../../play/frame-context.ts";
import { LANTERN_HEIGHT } from "./props.ts";

/** The glow round each lantern, and the fireflies that it draws. */
export function drawLamps({ over, time, palette, terrain }: FrameContext, lamps: Vec[]): void {
  const height = terrain.lawn + LANTERN_HEIGHT;
  for (const [index, { x, y }] of lamps.entries()) {
    over.spark({ x, y }, height, 6, palette.tints.lamplight, 0.42 + 0.04 * Math.sin(time * 5 + index * 2), 6);
    const drift = time * (0.25 + 0.3 * chance(index, 0)) + index;
    const firefly = { x: x + 11 * Math.sin(drift), y: y + 11 * Math.cos(drift * 1.3) };
    over.spark(firefly, height - 4, 0.55, 0xf4ffa0, 0.5 + 0.5 * Math.sin(drift * 5), 0.5);
  }
}
