import type { ComponentType } from "preact";

/** The pages that load on demand, each by the query parameter that opens it. */
export const PAGES: Record<string, () => Promise<ComponentType>> = {
  editor: () => import("../editor/page.tsx").then((module) => module.EditorPage),
  course: () => import("../editor/course-page.tsx").then((module) => module.CoursePage),
  replay: () => import("../replay/viewer.tsx").then((module) => module.ReplayPage),
  challenge: () => import("../challenge/page.tsx").then((module) => module.ChallengePage),
  daily: () => import("../daily/page.tsx").then((module) => module.DailyPage),
  progress: () => import("./progress/page.tsx").then((module) => module.ProgressPage),
  records: () => import("../records/page.tsx").then((module) => module.RecordsPage),
  tournament: () => import("../tournament/page.tsx").then((module) => module.TournamentPage),
};
