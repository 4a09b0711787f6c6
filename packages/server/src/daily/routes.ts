import { checkCourse } from "@oneball/shared/course/read";
import { type Daily, proveDaily } from "@oneball/shared/match/daily/daily";
import { utcDate } from "@oneball/shared/match/daily/date";
import { Router } from "express";
import { LRUCache } from "lru-cache";
import type { Library } from "../courses/library.ts";
import { createPacer } from "../courses/pacer.ts";

/** In case the store has been emptied meanwhile. */
const STORE_AGAIN_MS = 60_000;

interface DailyListing {
  date: string;
  /** The course to create a room with. */
  id: string;
  title: string;
  par: number;
}

async function prove(date: string): Promise<Daily> {
  const paced = createPacer();
  const steps = proveDaily(date);
  for (;;) {
    const { done, value } = await paced(() => steps.next());
    if (done) return value;
  }
}

async function offer(library: Library, date: string, daily: Promise<Daily>): Promise<DailyListing> {
  const { course, solution } = await daily;
  return {
    date,
    id: await library.add(checkCourse(course)),
    title: course.title,
    par: solution.suggestedPar,
  };
}

/** The day's hole is made when it is first asked for, between the rooms' beats. */
export function dailyRoutes(library: Library): Router {
  const proofs = new LRUCache<string, Promise<Daily>>({ max: 1, memoMethod: prove });
  const offers = new LRUCache<string, DailyListing>({
    max: 2,
    ttl: STORE_AGAIN_MS,
    ignoreFetchAbort: true,
    fetchMethod: (date) => offer(library, date, proofs.memo(date)),
  });

  return Router().get("/daily", async (_, response) => {
    response.set("Cache-Control", "no-cache").json(await offers.forceFetch(utcDate(Date.now())));
  });
}
