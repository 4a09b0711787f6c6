// What the islands do not have comes in one download, when a course has any of it.
export { drawBar } from "./bars.ts";
export { drawBricks } from "./bricks.ts";
export { drawJump } from "./jumps.ts";
export { drawLoop } from "./loops.ts";
export { drawDrawbridge } from "./machines/drawbridges.ts";
export { drawFan } from "./machines/fans.ts";
export { drawFerry } from "./machines/ferries.ts";
export { drawFlipper } from "./machines/flippers.ts";
export { drawMagnet } from "./machines/magnets.ts";
export { drawTilt } from "./machines/tilts.ts";
export { drawOneWay } from "./one-ways.ts";
