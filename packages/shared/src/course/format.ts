// The course file. The page's first download imports only types from here: the server sends it courses
// that are already checked, with every default filled in. The descriptions go into the JSON Schema.
import { z } from "zod";
import { FORMATS } from "../obstacles/formats.ts";
import { type ObstacleField, obstacleFormats } from "../obstacles/table.ts";

const { whole, list, point, shape, holes, corners } = FORMATS;
const theme = z.enum(["meadow", "dusk", "alpine", "workshop", "canyon", "station"]);

export const holeFormat = z.strictObject({
  name: z.string().min(1).max(60),
  hint: z.string().max(200).default(""),
  theme: theme.optional().describe("Instead of the course's."),
  par: whole(1, 12).describe("For one player, and for any team smaller than those in `teamPars`."),
  teamPars: z
    .array(z.strictObject({ players: whole(2, 16), par: whole(1, 12) }))
    .max(15)
    .optional()
    .describe("Each par holds for teams of that many players or more, up to the next size listed."),
  tee: point,
  cup: point,
  outline: shape.describe("The green, with a rail on every edge but the open ones."),
  openEdges: list(whole(0, corners), corners).describe(
    "Edges that the ball can fall off, each by the index of the corner that starts it.",
  ),
  ...obstacleFormats(FORMATS),
});

export const courseFormat = z.strictObject({
  $schema: z.string().optional().describe("For text editors. Oneball ignores it."),
  format: z.literal("oneball-course"),
  version: z.literal(1),
  title: z.string().min(1).max(60),
  theme: theme.default("meadow"),
  holes: z.array(holeFormat).max(holes).min(1),
});

export type Course = z.output<typeof courseFormat>;
export type Hole = Course["holes"][number];
/** As written, with defaults left out. */
export type CourseFile = z.input<typeof courseFormat>;
export type HoleFile = CourseFile["holes"][number];
export type Theme = z.output<typeof theme>;

/** A course of the game's own, with its defaults filled in. */
export function courseFrom(title: string, theme: Theme, holes: HoleFile[]): Course {
  return courseFormat.parse({ format: "oneball-course", version: 1, title, theme, holes });
}

/** The format of a part in this field, or of each of its shapes. The editor takes defaults and ranges from here. */
export function partFormats(field: ObstacleField): z.ZodObject[] {
  const inner = holeFormat.shape[field].unwrap();
  const part = inner instanceof z.ZodArray ? inner.element : inner;
  return part instanceof z.ZodDiscriminatedUnion ? [...part.options] : [part];
}
