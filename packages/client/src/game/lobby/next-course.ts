import { type CourseListing, listingOf } from "@oneball/shared/course/listing";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";

/** Fetching the chosen course also has it ready for the start. */
export function useNextCourse(session: Session, id: string | undefined): CourseListing | undefined {
  const [found, setFound] = useState<CourseListing>();
  useEffect(() => {
    if (!id) return;
    let isWanted = true;
    session.course?.(id).then(
      (course) => isWanted && setFound(listingOf(id, course)),
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [session, id]);
  return found?.id === id ? found : undefined;
}
