import type { CourseListing } from "@oneball/shared/course/listing";
import { boxOf, toVec } from "@oneball/shared/geometry/shapes";
import type { JSX } from "preact";
import { pictureName } from "./picture-name.ts";
import "./picture.css";

/** Of the built-in courses, by title. `scripts/pictures.ts` makes them. */
const PICTURES = import.meta.glob<string>("./pictures/*.webp", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** A view of a built-in course, and the last hole's outline for any other. */
export function CoursePicture({ title, outline }: CourseListing): JSX.Element {
  const source = PICTURES[`./pictures/${pictureName(title)}`];
  if (source) return <img class="course-picture" src={source} alt="" loading="lazy" />;
  const { minX, minY, maxX, maxY } = boxOf(outline.map(toVec));
  const viewBox = [minX, minY, maxX - minX, maxY - minY].join(" ");
  return (
    <svg class="course-picture" aria-hidden="true" viewBox={viewBox}>
      <polygon points={outline.join(" ")} />
    </svg>
  );
}
