import type { Input } from "../match/inputs.ts";
import { MAX_LEAD_TICKS } from "./limits.ts";

/** Inputs that wait for their tick: a ring, with a slot for each tick that one may be stamped with. */
export type InputQueue = Input[][];

/** Stands in every empty slot, and stays empty. */
const NONE: Input[] = [];

export function createQueue(): InputQueue {
  return Array(MAX_LEAD_TICKS + 1).fill(NONE);
}

/**
 * `now` is the world's tick. An input with no stamp, a past one or one too far ahead goes into the next
 * step: the server never rewinds. A cursor replaces the same seat's earlier one for the same tick.
 */
export function enqueue(queue: InputQueue, now: number, input: Input, stamp = 0): void {
  const tick = stamp > now && stamp <= now + MAX_LEAD_TICKS ? stamp : now + 1;
  const index = tick % queue.length;
  if (queue[index] === NONE) queue[index] = [];
  const slot = queue[index] as Input[];
  if (input.type === "cursor") {
    const earlier = slot.findIndex((other) => other.type === "cursor" && other.seat === input.seat);
    if (earlier >= 0) slot.splice(earlier, 1);
  }
  slot.push(input);
}

/** The inputs of the step that makes this tick, in the order in which they came. */
export function dequeue(queue: InputQueue, tick: number): readonly Input[] {
  const slot = queue[tick % queue.length] as Input[];
  queue[tick % queue.length] = NONE;
  return slot;
}

/** Drops the moves that a seat has sent ahead, so that they do not fall to its next holder. */
export function forgetSeat(queue: InputQueue, seat: number): void {
  for (const [index, slot] of queue.entries()) {
    queue[index] = slot.filter(
      (input) => (input.type !== "cursor" && input.type !== "roll") || input.seat !== seat,
    );
  }
}
