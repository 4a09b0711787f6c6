import type { DailyHoles } from "../daily/holes.ts";
import { type Game, setStatus } from "./game.ts";

const RETRY_MS = 5000;

/** Returns the function that keeps `game.daily` true to the course in play. It returns a promise if it has to ask. */
export function followDailyDate(game: Game, daily: DailyHoles): () => Promise<void> | undefined {
  let askedId: string | undefined;
  let retryAt = Infinity;

  return () => {
    const { course, courseId } = game.match.world;
    if (courseId === askedId && performance.now() < retryAt) return undefined;
    [askedId, retryAt] = [courseId, Infinity];
    setStatus(game, "daily", "");
    return daily.dateOf({ course, courseId }).then(
      (date) => {
        if (askedId === courseId) setStatus(game, "daily", date);
      },
      () => {
        if (askedId === courseId) retryAt = performance.now() + RETRY_MS;
      },
    );
  };
}
