// The machines come in one download, when a course has any.
export { createDrawbridges } from "./drawbridges.ts";
export { createFans } from "./fans.ts";
export { createFerries } from "./ferries.ts";
export { createFlippers } from "./flippers.ts";
export { createMagnets } from "./magnets.ts";
export { createTilts } from "./tilts.ts";
