import type { CourseListing } from "@oneball/shared/course/listing";
import type { JSX } from "preact";

/** Of the built-in courses, by title. `scripts/pictures.ts` makes them. */
const PICTURES = import.meta.glob<string>("./pictures/*.webp", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** A view of a built-in course, and the last hole's outline for any other. */
export function CoursePicture({ title, outline }: CourseListing): JSX.Element {
  const source = PICTURES[`./pictures/${title.toLowerCase().replace(/\W+/g, "-")}.webp`];
  if (source) return <img class="course-picture" src={source} alt="" loading="lazy" />;
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const viewBox = [left, top, Math.max(...xs) - left, Math.max(...ys) - top].join(" ");
  return (
    <svg class="course-picture" aria-hidden="true" viewBox={viewBox}>
      <polygon points={outline.join(" ")} />
    </svg>
  );
}
