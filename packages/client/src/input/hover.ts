import type { Ball } from "@oneball/shared/motion/ball";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../scene/stage-types.ts";
import type { Controller, Device } from "./controller.ts";
import { crossesBall, FOLLOW_THROUGH_MS, TREMBLE, takesOver } from "./intent.ts";

export interface Hover {
  /** The pointer has moved with no button down. `time` is the event's. */
  move(device: Device, at: Vec, time: number): void;
  /** A press has brought it here. */
  restAt(at: Vec): void;
}

/** The puck follows the mouse. After a putt, while another device leads it, or once the view has moved, the mouse has to mean it. */
export function createHover(stage: Stage, controller: Controller, seenBall: () => Ball | undefined): Hover {
  let restedAt: Vec | undefined;
  /** The ground that it last led the puck to, and where that was on the screen. */
  let led: { ground: Vec; seenAt: Vec; holeTick?: number } | undefined;

  return {
    restAt(at) {
      restedAt = at;
      led = undefined;
    },

    move(device, at, time) {
      const puttedAt = controller.puttedAt();
      const followsThrough = puttedAt !== undefined && time - puttedAt < FOLLOW_THROUGH_MS;
      restedAt ??= at;
      if (controller.arrow() || followsThrough) {
        restedAt = at;
        return;
      }
      const leads = puttedAt === undefined && (controller.device() ?? device) === device;
      const holeTick = controller.world()?.holeTick;
      const slid =
        led && led.holeTick === holeTick && distance(stage.screenAt(led.ground), led.seenAt) > TREMBLE;
      if ((!leads || slid) && !takesOver(restedAt, at)) return;
      const [to, ball] = [stage.groundAt(at.x, at.y), seenBall()];
      if (puttedAt !== undefined && ball && crossesBall(controller.cursor(), to, ball)) return;
      restedAt = at;
      led = { ground: to, seenAt: stage.screenAt(to), holeTick };
      controller.setDevice(device);
      controller.steer(to);
    },
  };
}
