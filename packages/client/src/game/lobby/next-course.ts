import { type CourseListing, listingOf } from "@oneball/shared/course/listing";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { startTask } from "../../net/timeout.ts";

/** Fetching the chosen course also has it ready for the start. */
export function useNextCourse(session: Session, id: string | undefined): CourseListing | undefined {
  const [found, setFound] = useState<CourseListing>();
  useEffect(() => {
    if (!id) return undefined;
    return startTask(
      async () => session.course?.(id),
      (course) => course && setFound(listingOf(id, course)),
      () => {},
    );
  }, [session, id]);
  return found?.id === id ? found : undefined;
}
