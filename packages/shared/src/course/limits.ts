export const COURSE_LIMITS = {
  bytes: 1_000_000,
  holes: 72,
  /** Wall segments in a hole, once its arcs are flattened. */
  segments: 5000,
  /** Orbiters, blades, plates and gates in a hole. */
  movingParts: 200,
  /** Surfaces, slopes, bumpers, boosts or tunnels in a hole: of each. */
  features: 100,
  /** Centimetres from the origin along either axis. A puck's position on the wire ends at 1,024. */
  reach: 900,
} as const;
