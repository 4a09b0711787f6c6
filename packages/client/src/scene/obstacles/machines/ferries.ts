import { partOf, pointIn } from "@oneball/shared/geometry/lanes";
import { cableOf, deckAt } from "@oneball/shared/obstacles/ferries";
import { INK, WHITE } from "../../colours.ts";
import { type DrawPart, SHADOW } from "../../play/frame-context.ts";
import { chevron } from "../chevron.ts";
import { drawWires } from "../wires.ts";
import { angleOf, BLOCK, DARK_WOOD, drawArrow, drawDeck, fillLane, outlineLane } from "./parts.ts";

/** Centimetres between the chevrons on its way. */
const CHEVRON_GAP = 20;

/** A raft on two cables, with a ring where it holds the ball, and a wake that shows its speed. */
export const drawFerry: DrawPart<"ferries"> = (frame, ferry, index) => {
  const { world, ground, put } = frame;
  const cable = cableOf(ferry);
  const { along = 0, speed = 0 } = world.crossings[index] ?? {};
  const half = ferry.size / 2;
  const [deck, middle] = [deckAt(cable, along), pointIn(cable, along)];
  const colour = drawWires(frame, ferry, pointIn(cable, -half), pointIn(cable, along, -half), 5);

  for (const side of [-0.7 * half, 0.7 * half]) {
    const [from, to] = [pointIn(cable, -half, side), pointIn(cable, cable.length + half, side)];
    ground.line(from, to, 0.6, DARK_WOOD, 0.9);
    ground.dots(from, to, 0.4, WHITE, 0.9, 3);
    const stern = along - Math.sign(speed) * half;
    const wake = Math.min(Math.abs(speed) * 12, speed > 0 ? along : cable.length - along) * Math.sign(speed);
    if (speed !== 0)
      ground.line(
        pointIn(cable, stern, side),
        pointIn(cable, stern - wake, side * 1.4),
        1.6,
        WHITE,
        0.6,
        1.5,
      );
  }
  for (let at = half + CHEVRON_GAP / 2; at < cable.length + half - 4; at += CHEVRON_GAP)
    chevron(ground, pointIn(cable, at), cable.way, half * 0.35, WHITE, 0.6);

  fillLane(ground, deck, SHADOW, 0.5, 3);
  drawDeck(ground, deck);
  outlineLane(ground, partOf(deck, 0.6, deck.length - 0.6), 0.8, colour, 1);
  ground.disc(middle, 5, INK, 0.35, 1);
  ground.ring(middle, 5, 1.2, colour, 1);
  drawArrow(ground, pointIn(cable, along + 6), pointIn(cable, along + half - 1.5), 1.2);
  for (const side of [-half, half]) {
    const at = pointIn(cable, along, side);
    const float = { at, angle: angleOf(cable.way), glow: 0.35 };
    put(BLOCK, { ...float, colour, long: ferry.size, size: 2.4, tall: 1.3 });
    put(BLOCK, { ...float, colour: WHITE, long: ferry.size / 3, size: 2.6, tall: 1.4 });
  }
};
