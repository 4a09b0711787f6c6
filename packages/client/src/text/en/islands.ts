// The server writes the English into its courses, so that is in the shared package.
import { COURSE_TITLES, HOLE_TEXT } from "@oneball/shared/course/holes/text";

export default { titles: COURSE_TITLES, holes: HOLE_TEXT };
