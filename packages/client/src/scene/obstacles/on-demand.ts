// What the islands do not have comes in one download, when a course has any of it.
export { createBars } from "./bars.ts";
export { createBricks } from "./bricks.ts";
export { createJumps } from "./jumps.ts";
export { createLoops } from "./loops.ts";
export { createDrawbridges } from "./machines/drawbridges.ts";
export { createFans } from "./machines/fans.ts";
export { createFerries } from "./machines/ferries.ts";
export { createFlippers } from "./machines/flippers.ts";
export { createMagnets } from "./machines/magnets.ts";
export { createTilts } from "./machines/tilts.ts";
export { createOneWays } from "./one-ways.ts";
