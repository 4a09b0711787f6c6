import { listingOf } from "@oneball/shared/course/listing";
import { FIRST_DAILY, utcDate } from "@oneball/shared/daily/date";
import { Router } from "express";
import { z } from "zod";
import { Refused } from "../refused.ts";
import type { DailyHoles } from "./holes.ts";

const dateFormat = z.iso.date();

export function dailyRoutes(daily: DailyHoles): Router {
  return Router().get("/daily", async (request, response) => {
    const today = utcDate(Date.now());
    const { data: date } = dateFormat.safeParse(request.query.date ?? today);
    response.set("Cache-Control", "no-cache");
    if (!date) throw new Refused("badOptions", `Give a date such as ${FIRST_DAILY}.`);
    if (date !== today && (date < FIRST_DAILY || date > today))
      return void response
        .status(404)
        .json({ error: `There are daily holes from ${FIRST_DAILY} to ${today}.` });
    const { course, courseId } = await daily.on(date);
    response.json({ date, ...listingOf(courseId, course) });
  });
}
