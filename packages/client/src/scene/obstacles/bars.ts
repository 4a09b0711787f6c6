import { toVec } from "@oneball/shared/geometry/shapes";
import { endsAt, endsOf } from "@oneball/shared/obstacles/bars";
import { GOLD, INK, WHITE } from "../colours.ts";
import { type DrawPart, SHADOW, shadowOf } from "../play/frame-context.ts";
import { beam, post } from "./timber.ts";

/** A striped beam, on tracks that show how far it goes. */
export const drawBar: DrawPart<"bars"> = (frame, bar) => {
  const { world, ground } = frame;
  const [starts, stops] = [endsOf(bar, 0), endsOf(bar, 1)];
  const ends = endsAt(bar, world.tick - world.holeTick);
  ground.dots(toVec(bar.from), toVec(bar.to), 0.6, WHITE, 0.6, 4);
  for (const side of [0, 1] as const) {
    ground.line(starts[side], stops[side], 1.3, WHITE, 0.5);
    ground.line(starts[side], stops[side], 0.7, INK, 0.75);
    post(frame, ends[side], GOLD, 1, 1.2);
  }
  ground.line(shadowOf(frame, ends[0], 2.5), shadowOf(frame, ends[1], 2.5), 2, SHADOW, 0.35, 1);
  beam(frame, ...ends, [GOLD, INK], 1.1);
};
