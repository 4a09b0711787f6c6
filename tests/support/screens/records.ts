// What a server would say of a round and of a course's records.
import { type CourseRecords, RECORD_LIMITS, type RoundResult } from "@oneball/shared/protocol/records";
import { fixture } from "../courses.ts";
import { NAMES } from "./states.ts";
import type { Visitor } from "./visitor.ts";

const SCORE = { strokes: 108, ticks: 99_999, mode: "together", players: 16 } as const;

export function result(more: Partial<RoundResult> = {}): RoundResult {
  return {
    ...SCORE,
    round: 0,
    courseId: "shown",
    late: false,
    place: 9,
    results: 12_345,
    maySign: true,
    ...more,
  };
}

const entries = NAMES.slice(1, RECORD_LIMITS.listed + 1).map((name, index) => ({
  ...SCORE,
  ...{ id: `entry${index}`, name, date: "2027-01-02", card: [54, 54], replays: [0, 1] },
}));

export const FULL_TABLES: CourseRecords["tables"] = [1, 2, 3, 4, 8, 12, 16].flatMap((players) =>
  (["turns", "together", "free"] as const).map((mode) => ({ players, mode, entries })),
);

/** Without tables, the server fails. */
export async function serveRecords({ page }: Visitor, tables?: CourseRecords["tables"]) {
  await page.route("**/records/*", (route) =>
    route.fulfill(tables ? { json: { courseId: "shown", rules: 2, tables } } : { status: 503 }),
  );
  await page.route("**/records/*/*/*", (route) => route.fulfill({ body: fixture("replay-v1.json") }));
}
