// What can be wrong with a hole that fits the format. A problem is data, so that the editor can mark its
// place and say it in the player's language.
import type { Vec } from "../motion/exact.ts";
import { COURSE_LIMITS as LIMITS } from "./limits.ts";

/** Past a limit. Such a hole is never laid out, drawn or stepped. */
const LIMIT_ERRORS = {
  tooManySegments: `A hole has at most ${LIMITS.segments} wall segments, and a half circle counts as 32.`,
  tooManySurfaceSegments: `A hole's surfaces have at most ${LIMITS.surfaceSegments} segments, and a half circle counts as 32.`,
  tooManySlopeSegments: `The shapes of a hole's slopes have at most ${LIMITS.slopeSegments} segments, and a half circle counts as 32.`,
  tooManyCliffs: `A hole's terraces and gaps have at most ${LIMITS.levelSegments} segments, which make at most ${LIMITS.cliffs} pieces of cliff.`,
  tooMuchWall: `A hole has at most ${LIMITS.wallLength / 100} m of outline and wall.`,
  tooCrowded: `At most ${LIMITS.crowd} wall segments may crowd round one spot.`,
  tooManyMovingParts: `A hole has at most ${LIMITS.movingParts} moving parts: orbiters, blades, bars, bricks, plates, gates and machines.`,
  tooManyAncestors: `An orbiter rides on at most ${LIMITS.ancestors} others.`,
  outOfReach: `This arc swings more than ${LIMITS.reach} cm from the origin.`,
};

/** The hole cannot be played as it is meant to be, and a server refuses it. */
const ERRORS = {
  offGreen: "This is outside the outline.",
  inWall: "This is inside a wall.",
  inWater: "This is in the water.",
  inGap: "This is in a gap.",
  notLevel: "A loop stands on one level, from end to end.",
  teeInCup: "The tee is in the cup.",
  noPlate: "This gate has no plate, so it never opens.",
  noControl: "This machine has no plate, so nobody can run it.",
  longBridge: "A drawbridge is at most 2 m long.",
  longFerry: "A ferry travels at most 3 m.",
  unknownPlate: "No plate has this id.",
  repeatedPlate: "An earlier plate has the same id.",
  noParent: "A parent is the index of an earlier centred orbiter.",
  noEdge: "The outline has no edge with this index.",
  cupsTooClose: `This cup is less than ${LIMITS.cupGap} cm from another.`,
  barTooFast: "This bar slides too fast. Give it more time, or a shorter way.",
  barOverTee: "This bar slides over the tee.",
  flipperOverStart: "This flipper swings over the tee, or over the exit of a tunnel or a loop.",
  bricksOverStart: "These bricks stand on the tee, or on the exit of a tunnel or a loop.",
};

/** Playable, but probably not what was meant. */
const WARNINGS = {
  outlineCrosses: "The outline crosses itself.",
  unreachable: "The ball cannot get here.",
  idlePlate: "This plate works no gate or machine.",
  farPlate: "This plate is too far from the green for a puck to reach.",
  tunnelLoop: "This tunnel ends in the mouth of a tunnel.",
  noLength: "This has no length. Move its ends apart.",
  noArea: "This covers no ground. Move its corners out of line.",
  noHeight: "This has no height, so the ground stays level.",
  noSwing: "This flipper does not swing.",
  noBank: "This end does not reach dry, open ground.",
  wetMagnet: "This magnet pulls the ball into the water.",
  smallPlate: "A tilting floor is hard to steer from a plate with a radius under 14 cm.",
  cubeOutsideZone: "The cube starts outside its zone.",
};

export const CAUSES = { ...LIMIT_ERRORS, ...ERRORS, ...WARNINGS };
export type Cause = keyof typeof CAUSES;

export interface Problem {
  cause: Cause;
  /** The field, from the hole down. */
  path: (string | number)[];
  at: Vec;
}

export function isBlocking({ cause }: Problem): boolean {
  return !(cause in WARNINGS);
}
