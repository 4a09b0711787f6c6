import type { Ball } from "@oneball/shared/motion/ball";
import type { Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../scene/stage-types.ts";
import type { Device, Hand } from "./hand.ts";
import { crossesBall, FOLLOW_THROUGH_MS, takesOver } from "./intent.ts";

export interface Hover {
  /** The pointer has moved with no button down. `time` is the event's. */
  move(device: Device, at: Vec, time: number): void;
  /** A press has brought it here. */
  restAt(at: Vec): void;
}

/** The puck follows the mouse. After a putt, or while another device leads it, the mouse has to mean it. */
export function createHover(stage: Stage, hand: Hand, seenBall: () => Ball | undefined): Hover {
  let restedAt: Vec | undefined;

  return {
    restAt(at) {
      restedAt = at;
    },

    move(device, at, time) {
      const parkedAt = hand.parkedAt();
      const followsThrough = parkedAt !== undefined && time - parkedAt < FOLLOW_THROUGH_MS;
      restedAt ??= at;
      if (hand.arrow() || followsThrough) {
        restedAt = at;
        return;
      }
      const leads = parkedAt === undefined && (hand.device() ?? device) === device;
      if (!leads && !takesOver(restedAt, at)) return;
      const [to, ball] = [stage.groundAt(at.x, at.y), seenBall()];
      if (parkedAt !== undefined && ball && crossesBall(hand.cursor(), to, ball)) return;
      restedAt = at;
      hand.use(device);
      hand.point(to);
    },
  };
}
