import { CHALLENGE_IDS, type ChallengeId } from "@oneball/shared/challenges/table";
import { type CourseListing, suits } from "@oneball/shared/course/listing";
import { courseKey } from "../../progress/keys.ts";
import { MEDALS, type Medal, medalIn, type Progress } from "../../progress/model.ts";

export type Next =
  | { kind: "daily" }
  | { kind: "challenge"; id: ChallengeId }
  | { kind: "course"; listing: CourseListing; medal: Medal };

/**
 * Today's hole, the challenge of a hole with a gold medal, a course that lacks gold, and any other challenge.
 * Of courses, one that suits a lone player comes first, then the least medal, and then the shortest.
 */
export function whatNext(
  progress: Progress,
  today: string | undefined,
  offered: CourseListing[],
): Next | undefined {
  if (today && !progress.days[today]) return { kind: "daily" };
  const open = CHALLENGE_IDS.filter((id) => !progress.challenges[id]).map((id) => ({
    kind: "challenge" as const,
    id,
  }));
  const ready = open.find(({ id }) => medalIn(progress.holes[id]) === "gold");
  const courses = offered.map((listing) => ({
    kind: "course" as const,
    listing,
    medal: medalIn(progress.courses[courseKey(listing, offered) ?? ""]),
  }));
  const [course] = courses
    .filter(({ medal }) => medal !== "gold")
    .sort(
      (a, b) =>
        Number(suits(b.listing, 1)) - Number(suits(a.listing, 1)) ||
        MEDALS.indexOf(a.medal) - MEDALS.indexOf(b.medal) ||
        a.listing.holes - b.listing.holes,
    );
  return ready ?? course ?? open[0];
}
