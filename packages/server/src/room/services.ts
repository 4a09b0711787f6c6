import type { Library } from "../courses/library.ts";
import type { DailyHoles } from "../daily/holes.ts";
import type { TokenBucket } from "../limits/token-bucket.ts";
import type { Log } from "../log.ts";
import type { Resources } from "../match/resources.ts";
import type { Metrics } from "../metrics.ts";
import type { RecordStore } from "../records/record-store.ts";
import type { RoundStore } from "../rounds/round-store.ts";
import type { Timeouts } from "../timeouts.ts";
import type { TournamentStore } from "../tournaments/tournament-store.ts";

/** What rooms share. It is made once, at start-up. */
export interface RoomServices {
  library: Library;
  daily: DailyHoles;
  rounds: RoundStore;
  records: RecordStore;
  tournaments: TournamentStore;
  /** New rounds, by network address. */
  starts: TokenBucket;
  resources: Resources;
  timeouts: Timeouts;
  log: Log;
  metrics: Metrics;
}
