import { checkCourse } from "@oneball/shared/course/read";
import { type Daily, proveDaily } from "@oneball/shared/match/daily/daily";
import { utcDate } from "@oneball/shared/match/daily/date";
import { Router } from "express";
import type { Library } from "../courses/library.ts";
import { createPacer } from "../courses/pacer.ts";

export interface DailyListing {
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

/** The day's hole is made when it is first asked for, between the rooms' beats. */
export function dailyRoutes(library: Library): Router {
  let today: { date: string; daily: Promise<Daily> } | undefined;

  return Router().get("/daily", async (_, response) => {
    const date = utcDate(Date.now());
    if (today?.date !== date) today = { date, daily: prove(date) };
    const { course, solution } = await today.daily;
    // Stored each time, in case the store has been emptied since.
    const id = await library.add(checkCourse(course));
    const listing: DailyListing = { date, id, title: course.title, par: solution.suggestedPar };
    response.set("Cache-Control", "no-cache").json(listing);
  });
}
