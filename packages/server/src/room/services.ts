import type { Library } from "../courses/library.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";

/** What a room needs from the server around it. */
export interface RoomServices {
  library: Library;
  log: Log;
  metrics: Metrics;
}
