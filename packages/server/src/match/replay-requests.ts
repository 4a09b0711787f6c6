import type { World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { lastHole, type Recorder, type Recording } from "@oneball/shared/replay/recorder";

/** A recording is a thousand times the size of the request for it, so one member's are this far apart. */
const REQUEST_TICKS = 2 * TICKS_PER_SECOND;
/** Each answer is a copy, which waits in the process for as long as its client takes to read it. */
export const SENDING_BYTES = 32e6;

/** A WebSocket, which tells how many bytes have yet to go out. */
interface Outgoing {
  readonly bufferedAmount: number;
}

/** Answers a member's `replay` request: the last finished hole, if there is one. It must be sent at once. */
export type AnswerReplay = (
  match: { recorder: Recorder; world: World },
  member: object,
  socket: Outgoing,
) => Recording | "tooSoon" | null;

export function createReplayAnswers(): AnswerReplay {
  const askedAt = new WeakMap<object, number>();
  /** Weak, since a socket leads to its room, which must not outlast its players here. */
  let answered: WeakRef<Outgoing>[] = [];

  return ({ recorder, world }, member, socket) => {
    const recording = lastHole(recorder, world);
    if (!recording) return null;
    if (world.tick < (askedAt.get(member) ?? -REQUEST_TICKS) + REQUEST_TICKS) return "tooSoon";

    const sending = new Set(
      answered.flatMap((ref) => ref.deref() ?? []).filter((one) => one.bufferedAmount > 0),
    );
    if ([...sending].reduce((sum, one) => sum + one.bufferedAmount, 0) > SENDING_BYTES) return "tooSoon";
    answered = [...sending.add(socket)].map((one) => new WeakRef(one));
    askedAt.set(member, world.tick);
    return recording;
  };
}
