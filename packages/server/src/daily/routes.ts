import { Router } from "express";
import type { DailyHoles } from "./holes.ts";

export function dailyRoutes(daily: DailyHoles): Router {
  return Router().get("/daily", async (_, response) => {
    response.set("Cache-Control", "no-cache").json(await daily.today());
  });
}
