import { getHeapStatistics } from "node:v8";
import { type BotBudget, createBotBudget } from "./bot-budget.ts";
import { createLayouts, type Layouts } from "./layouts.ts";
import { createRecordingBudget, type RecordingBudget } from "./recording-budget.ts";
import { type AllowReplay, createReplayLimit } from "./replay-requests.ts";
import { createReservations, type Reservations } from "./reservations.ts";
import { createScheduler, type Scheduler } from "./scheduler.ts";

/** Of V8's heap limit: its young generation, and the server with no rooms. */
const FIXED_BYTES = 100e6;
/** Under a limit so low that this is not left, a few rooms are still worth trying. */
const LEAST_SPARE_BYTES = 20e6;
/** Of the rest. What remains is for connections, courses that are not in play, and the garbage collector. */
const ROUNDS_SHARE = 0.6;
const RECORDINGS_SHARE = 0.2;

/** The time and the memory that a process's rooms share. */
export interface Resources {
  scheduler: Scheduler;
  botBudget: BotBudget;
  layouts: Layouts;
  reservations: Reservations;
  recordings: RecordingBudget;
  allowReplay: AllowReplay;
}

export function createResources(heapLimitBytes = getHeapStatistics().heap_size_limit): Resources {
  const spare = Math.max(LEAST_SPARE_BYTES, heapLimitBytes - FIXED_BYTES);
  const botBudget = createBotBudget();
  return {
    scheduler: createScheduler(botBudget.spend),
    botBudget,
    layouts: createLayouts(),
    reservations: createReservations(spare * ROUNDS_SHARE),
    recordings: createRecordingBudget(spare * RECORDINGS_SHARE),
    allowReplay: createReplayLimit(),
  };
}
