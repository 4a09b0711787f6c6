/** In the order of their buttons and keys. */
export const REACTIONS = ["love", "laugh", "wow", "oops"] as const;
export type Reaction = (typeof REACTIONS)[number];
