import type { Input } from "../match/inputs.ts";
import { MAX_LEAD_TICKS } from "./limits.ts";

/** Inputs that wait for their tick: a ring, with a slot for each tick that one may be stamped with. */
export type InputQueue = Input[][];

/** Stands in every empty slot, and stays empty. */
const NONE: Input[] = [];

export function createQueue(): InputQueue {
  return Array(MAX_LEAD_TICKS + 1).fill(NONE);
}

function dropCursors(queue: InputQueue, seat: number, fromTick: number, toTick: number): void {
  for (let tick = fromTick; tick <= toTick; tick++) {
    const slot = queue[tick % queue.length] as Input[];
    if (slot === NONE) continue;
    const index = slot.findIndex((input) => input.type === "cursor" && input.seat === seat);
    if (index >= 0) slot.splice(index, 1);
  }
}

/**
 * `now` is the world's tick. An input with no stamp, a past one or one too far ahead goes into the next
 * step: the server never rewinds. A cursor replaces those that its seat has sent for that tick or a later
 * one: a page's clock can be set back, and its older cursor would then have the last word.
 */
export function enqueue(queue: InputQueue, now: number, input: Input, stamp = 0): void {
  const tick = stamp > now && stamp <= now + MAX_LEAD_TICKS ? stamp : now + 1;
  if (input.type === "cursor") dropCursors(queue, input.seat, tick, now + MAX_LEAD_TICKS);
  const index = tick % queue.length;
  if (queue[index] === NONE) queue[index] = [];
  queue[index]?.push(input);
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
