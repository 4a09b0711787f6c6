// What this build can show of a track. Apart from format.ts, so that the viewer needs no validator.

export const TRACK_PHASES = ["aiming", "rolling", "splash", "fall", "sunk", "conceded"] as const;

export const TRACK_EVENTS = [
  "putt",
  "touch",
  "wall",
  "bumper",
  "mover",
  "boost",
  "tunnel",
  "gate",
  "takeOff",
  "land",
  "loop",
  "tooSlow",
  "flipper",
  "fan",
  "drawbridge",
  "ferry",
  "tilt",
  "magnet",
  "lipOut",
  "relief",
  "splash",
  "fall",
  "sunk",
  "sticky",
  "crack",
  "break",
] as const;
