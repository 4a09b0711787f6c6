// A day's hole: a tee, one or two set pieces, some bends, and a green.
import type { HoleFile } from "../course/format.ts";
import { boxOf, flatten, type Point } from "../geometry/shapes.ts";
import { createRng, type Rng, shuffled } from "../match/rng.ts";
import { bank, cubeCorner, curve } from "./bends.ts";
import {
  batter,
  brickyard,
  coaster,
  cushions,
  drawbridge,
  ferry,
  leap,
  lodestone,
  pistons,
  plateau,
  tailwind,
  tiltingFloor,
} from "./extras.ts";
import { type Fairway, layFairway, type Piece } from "./fairway.ts";
import { GUARDS, green, teeBox } from "./greens.ts";
import {
  bunkers,
  causeway,
  fork,
  ledge,
  moguls,
  needle,
  pinball,
  pond,
  rink,
  runway,
  slalom,
  underpass,
} from "./hazards.ts";
import { gatehouse, orrery, patrol, sweepers, twinMills, windmill } from "./machines.ts";
import { lane } from "./shapes.ts";
import { SET_PIECE_TEXT } from "./text.ts";

type SetPiece = keyof typeof SET_PIECE_TEXT;
export type SetPieces = [SetPiece, Piece][];

const DAILY = {
  pinball,
  causeway,
  pond,
  slalom,
  bunkers,
  moguls,
  rink,
  ledge,
  fork,
  runway,
  underpass,
  needle,
  windmill,
  twinMills,
  orrery,
  sweepers,
  patrol,
  gatehouse,
};
const ALL: Record<SetPiece, Piece> = {
  ...DAILY,
  leap,
  plateau,
  coaster,
  pistons,
  brickyard,
  cushions,
  batter,
  tailwind,
  drawbridge,
  ferry,
  tiltingFloor,
  lodestone,
};

/** Each has an even length, since it is dealt as two decks. */
export const SET_PIECES = { daily: Object.entries(DAILY), all: Object.entries(ALL) } as Record<
  "daily" | "all",
  SetPieces
>;

/** `M` is the main set piece and `S` a second one. `(` and `)` bend one way and the other; `U` turns back. */
const PATTERNS = ["M-S", "M(S", "S(M", "M(S", "M(-", "-(M", "M()", "()M", "(M)", "(M(", "MUS", "-UM", "M()S"];

function drawBend(rng: Rng, cubeTaken: boolean): Piece {
  const sweeping = [curve(45, 50), curve(60, 36), curve(90, 14), curve(90, 30)];
  return rng.pick([...sweeping, bank, bank, ...(cubeTaken ? [] : [cubeCorner])]);
}

function link(length: number): Piece {
  return ({ half }) => lane(half, length);
}

function drawFairway(
  seed: number,
  setPieces: SetPieces,
  main: Piece,
  end: Piece,
  start: Point,
  heading: number,
): Fairway {
  const rng = createRng(seed);
  const [, second] = rng.pick(setPieces.filter(([, piece]) => piece !== main));
  const way = rng.sign();
  const pieces: [Piece, number][] = [[teeBox, 1]];
  for (const letter of rng.pick(PATTERNS)) {
    const cubeTaken = pieces.some(([piece]) => piece === cubeCorner);
    if (letter === "M" || letter === "S") pieces.push([letter === "M" ? main : second, rng.sign()]);
    else if (letter === "U") pieces.push([curve(180, 38), way]);
    else if (letter === "-") pieces.push([link(rng.between(16, 30)), 1]);
    else pieces.push([drawBend(rng, cubeTaken), letter === "(" ? way : -way]);
    pieces.push([link(10), 1]);
  }
  pieces.push([end, rng.sign()]);
  return layFairway(pieces, rng.between(20, 25), start, heading, rng);
}

/** One candidate, without its par. The same day and attempt always give the same one. */
export function designHole(
  day: number,
  attempt: number,
  setPieces = SET_PIECES.daily,
): Omit<HoleFile, "par"> {
  // The main set pieces are dealt from two decks in turn, so none comes again within a week.
  const deal = Math.floor((2 * day) / setPieces.length);
  const half = setPieces.filter((_, index) => (index + deal) % 2 === 0);
  const deck = shuffled(half, createRng(-1 - deal));
  const [id, main] = deck.at(day % deck.length) as [SetPiece, Piece];
  const { name, hint } = SET_PIECE_TEXT[id];
  const rng = createRng(day * 1000 + attempt);
  const [greenName, guard] = rng.pick(Object.entries(GUARDS));
  const seed = rng.between(0, 1e9);

  // It is drawn in each direction, to find the one that suits a wide screen, and then again round the origin.
  const placings = [0, 45, -45, 90, -90].map((heading) => {
    const box = boxOf(
      flatten(drawFairway(seed, setPieces, main, green(guard), [0, 0], heading).outline, true),
    );
    const start: Point = [-Math.round((box.minX + box.maxX) / 2), -Math.round((box.minY + box.maxY) / 2)];
    return { heading, start, depth: (box.maxY - box.minY) * (heading % 90 ? 1.25 : 1) };
  });
  const { start, heading } = placings.reduce((best, other) => (other.depth < best.depth ? other : best));
  return {
    name: `${name} ${greenName}`,
    hint,
    theme: rng.pick(["meadow", "meadow", "dusk"] as const),
    ...drawFairway(seed, setPieces, main, green(guard), start, heading),
  };
}
