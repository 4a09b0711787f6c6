/** What version 1 of the course file can state. Replays and links hold such files, so these never fall. */
export const FORMAT_LIMITS = {
  holes: 72,
  corners: 5000,
  movingParts: 200,
  features: 100,
  /** And as many loops. */
  jumps: 20,
  /** Of each kind. */
  machines: 20,
  reach: 900,
} as const;

export const COURSE_LIMITS = {
  bytes: 1_000_000,
  holes: FORMAT_LIMITS.holes,
  /** Wall segments in a hole, its outline's among them, once arcs are flattened. */
  segments: 5000,
  /** The same for the edges of a hole's surfaces, which are searched in every tick of a stroke. */
  surfaceSegments: 2000,
  /** The same for the shapes that its slopes are limited to. */
  slopeSegments: 400,
  /** The same for the edges of its terraces and gaps, and the cliffs that they and its jumps make. */
  levelSegments: 600,
  cliffs: 1000,
  /** Centimetres of outline and wall in a hole. A long wall is indexed in many cells. */
  wallLength: 100_000,
  /** Wall segments and bumpers that the ball is tested against at any one spot. */
  crowd: 500,
  /** Orbiters, blades, bars, bricks, plates, gates and machines in a hole. */
  movingParts: 200,
  /** How many orbiters an orbiter rides on: a moon has one. Each is worked out again for it. */
  ancestors: 3,
  /** The least centimetres between two cups. At this, only the cup nearest to the ball can matter in a tick. */
  cupGap: 24,
  /** Surfaces, slopes, bumpers, boosts or tunnels in a hole: of each. */
  features: FORMAT_LIMITS.features,
  /** Centimetres from the origin along either axis. A puck's position on the wire ends at 1,024. */
  reach: FORMAT_LIMITS.reach,
} as const;

/** The limits that keep one hole cheap. */
export type HoleLimits = Record<
  Exclude<keyof typeof COURSE_LIMITS, "bytes" | "holes" | "cupGap" | "features">,
  number
>;
