import { clamp } from "@oneball/shared/motion/exact";
import type { Screen } from "../camera/projection.ts";
import type { Tag } from "../stage-types.ts";

/** Pills have a clear margin, so their boxes may meet by a few pixels. */
export function overlap(a: Tag, b: Tag): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height - 6;
}

/** Under the puck, unless the ball or the HUD is there. Then it goes over the puck, and over the ball too if need be. */
export function placeHint(size: Pick<Tag, "width" | "height">, puck: Tag, ball: Tag, screen: Screen): Tag {
  const { width, height } = size;
  const x = clamp(puck.x, width / 2, screen.width - width / 2);
  const beside = (other: Tag, side: 1 | -1): Tag => ({
    x,
    y: other.y + (side * (other.height + height)) / 2,
    width,
    height,
  });
  const [under, over] = [beside(puck, 1), beside(puck, -1)];
  if (!overlap(under, ball) && under.y + height / 2 <= screen.height - screen.insets.bottom) return under;
  return overlap(over, ball) ? beside(ball, -1) : over;
}
