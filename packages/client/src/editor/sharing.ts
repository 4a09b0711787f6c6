import type { Course } from "@oneball/shared/course/format";
import { linkTo } from "@oneball/shared/course/link";
import { compactCourse } from "@oneball/shared/course/write";
import { shareBase } from "../app/info.ts";
import { openRoom } from "../app/navigate.ts";
import { words } from "./words/words.ts";

export async function linkFor(course: Course): Promise<string> {
  return (await shareBase()) + (await linkTo(new Blob([compactCourse(course)])));
}

/** Hands the course to the server, and opens a room on it. Rejects with a message for the player. */
export async function playWithFriends(course: Course): Promise<void> {
  const answer: { id?: string; error?: string } = await fetch("courses", {
    method: "POST",
    body: compactCourse(course),
  })
    .then((response) => response.json())
    .catch(() => ({}));
  if (!answer.id) throw new Error(answer.error ?? words.noServer);
  openRoom({ course: answer.id });
}
