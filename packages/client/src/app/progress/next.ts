import { type CourseListing, suits } from "@oneball/shared/course/listing";
import { courseKey } from "../../progress/keys.ts";
import { MEDALS, type Medal, medalIn, type Progress } from "../../progress/model.ts";

export type Next = { kind: "daily" } | { kind: "course"; listing: CourseListing; medal: Medal };

/** Today's hole, and then the course with the least medal: one that suits a lone player first, and the shortest. */
export function whatNext(
  progress: Progress,
  today: string | undefined,
  offered: CourseListing[],
): Next | undefined {
  if (today && !progress.days[today]) return { kind: "daily" };
  const courses = offered.map((listing) => ({
    kind: "course" as const,
    listing,
    medal: medalIn(progress.courses[courseKey(listing, offered) ?? ""]),
  }));
  return courses
    .filter(({ medal }) => medal !== "gold")
    .sort(
      (a, b) =>
        Number(suits(b.listing, 1)) - Number(suits(a.listing, 1)) ||
        MEDALS.indexOf(a.medal) - MEDALS.indexOf(b.medal) ||
        a.listing.holes - b.listing.holes,
    )[0];
}
