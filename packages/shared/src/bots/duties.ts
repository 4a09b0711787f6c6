// The jobs that need no search: holding plates and slanting the cube.

import { rulesOf } from "../match/modes/table.ts";
import { cursorOf } from "../match/players.ts";
import { holeOf, type Player, SEATS } from "../match/world.ts";
import { KEYS } from "../motion/cube.ts";
import { cosTurns, distance, sinTurns, TICKS_PER_SECOND, TURN, type Vec } from "../motion/exact.ts";
import { presses } from "../obstacles/plates.ts";
import { platePositionsFor } from "../solver/plate-positions.ts";
import { costToGo, furtherOn, gatesAhead } from "../solver/route.ts";
import { puttAt } from "../solver/search.ts";
import { type BotState, botsOf } from "./state.ts";

/** Bots stop turning the cube this long into a turn, so that it stands still for the putt. */
const CUBE_UNTIL_TICKS = 5 * TICKS_PER_SECOND;
/** About the slant that is near enough, in radians. A patch's turn must not jump over it. */
const SLANT_SLACK = 0.05;

/** Where each bot is to stand, by seat. The nearest gate comes first, and the putter is asked last. */
export function platePositionsOf(
  { world, route }: Pick<BotState, "world" | "route">,
  putter: number | undefined,
): Map<number, Vec> {
  const taken = new Map<number, Vec>();
  if (!route) return taken;
  const bots = botsOf(world);
  let positions = platePositionsFor(route.hole, gatesAhead(route, world.ball).slice(0, SEATS));
  for (const person of world.players.filter(({ bot }) => !bot)) {
    const covered = positions.length > bots.length && positions.find(({ plate }) => presses(person, plate));
    positions = positions.filter((position) => position !== covered);
  }
  const free = bots.filter(({ seat }) => seat !== putter || positions.length >= bots.length);
  for (const position of positions.slice(0, free.length)) {
    const far = (bot: Player): number => distance(cursorOf(bot), position);
    const nearest = free.sort((a, b) => far(a) - far(b)).shift() as Player;
    taken.set(nearest.seat, position);
  }
  return taken;
}

/** The keys that turn a face of the cube to halve the angle between the ball and the way on. */
export function cubeKeys({ world, route, plans, cubeTaken }: BotState): number {
  const { cube, ball } = world;
  const waited = world.tick - plans.since;
  if (
    !route ||
    cubeTaken ||
    !holeOf(world).cube ||
    world.phase !== "aiming" ||
    rulesOf(world.mode).botsPutt === "never"
  )
    return 0;
  if (waited > CUBE_UNTIL_TICKS || costToGo(route, ball) < costToGo(route, cube)) return 0;

  const back = puttAt(cube, ball);
  const on = puttAt(cube, furtherOn(route, cube, 60));
  const wanted = puttAt({ x: 0, y: 0 }, { x: back.x + on.x, y: back.y + on.y });
  const face = { x: cosTurns(cube.yaw / TURN), y: -sinTurns(cube.yaw / TURN) };
  const [cos, sin] = [face.x * wanted.x + face.y * wanted.y, face.x * wanted.y - face.y * wanted.x];
  if (Math.min(Math.abs(cos), Math.abs(sin)) < SLANT_SLACK) return 0;
  // The four faces are alike, so the sine of four times the angle says which way is nearer.
  return sin * cos * (cos * cos - sin * sin) > 0 ? KEYS.right : KEYS.left;
}
