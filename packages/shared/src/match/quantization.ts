// What the wire rounds, the world rounds the same way, so a prediction starts from the server's very bits.

/** Steps in a centimetre. */
export const PUCK_GRID = 32;
export const TARGET_GRID = 8;
/** Steps in an arrow of full power. */
export const AIM_GRID = 8192;
/** Pucks and their targets stay less than this many centimetres from the origin. */
export const PUCK_RANGE = 1024;
