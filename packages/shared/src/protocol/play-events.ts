// The events that the server sends to those who ask. Lengths are centimetres.

/** What a touch did to the end of the stroke. */
export type Effect =
  | "closer"
  | "further"
  /** It moved the ball's rest by too little, along the way to the cup, to count. */
  | "none"
  | "intoCup"
  | "offCup"
  | "savedFromWater"
  | "savedFromEdge"
  | "intoWater"
  | "overEdge"
  | "intoSand"
  | "outOfSand";

export interface Verdict {
  effect: Effect;
  /** How much nearer the cup the ball will stop, along the way to it. Below zero is further. */
  centimetres: number;
  helped: boolean;
}

export type PlayEvent = { tick: number; seat: number; x: number; y: number } & (
  | { type: "putt"; strokes: number }
  /** Also for a machine that its player ran. `chain` counts the touches that have helped in this stroke since the last one that harmed. */
  | ({ type: "touch"; chain: number } & Verdict)
  | { type: "penalty"; cause: "water" | "edge" | "takeBack"; strokes: number }
  /** `chain` holds the seats of the touches that sank it, in order. */
  | { type: "sink"; strokes: number; chain: number[] }
);

/** With the name of whoever had the seat then, or an empty one. */
export type NamedEvent = PlayEvent & { name: string };
export type NamedTouch = NamedEvent & { type: "touch" };
