import type { Library } from "../courses/library.ts";
import type { DailyHoles } from "../daily/holes.ts";
import type { Allowance } from "../limits/allowance.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import type { Resources } from "./resources.ts";
import type { RoundStore } from "./round-store.ts";

/** What a room needs from the server around it. */
export interface RoomServices {
  library: Library;
  daily: DailyHoles;
  store: RoundStore;
  /** New rounds, by network address. */
  starts: Allowance;
  resources: Resources;
  log: Log;
  metrics: Metrics;
}
