import { lazy } from "../ui/lazy.tsx";

/** The pages that load on demand, each by the query parameter that opens it. */
export const PAGES = {
  editor: lazy(async () => (await import("../editor/page.tsx")).EditorPage),
  course: lazy(async () => (await import("../editor/course-page.tsx")).CoursePage),
  replay: lazy(async () => (await import("../replay/viewer.tsx")).ReplayPage),
  challenge: lazy(async () => (await import("../challenge/page.tsx")).ChallengePage),
  daily: lazy(async () => (await import("../daily/page.tsx")).DailyPage),
  progress: lazy(async () => (await import("./progress/page.tsx")).ProgressPage),
  records: lazy(async () => (await import("../records/page.tsx")).RecordsPage),
  tournament: lazy(async () => (await import("../tournament/page.tsx")).TournamentPage),
};
