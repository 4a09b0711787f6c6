import { rulesOf } from "@oneball/shared/match/modes/table";
import { isAiming, teamAim } from "@oneball/shared/match/putting";
import { step } from "@oneball/shared/match/step";
import { cloneWorld, enterPhase, type World } from "@oneball/shared/match/world";
import { addRoll, BALL_RADIUS, FULL_FORCE } from "@oneball/shared/motion/ball";
import { distance, length, type Vec } from "@oneball/shared/motion/exact";
import { blend, CORAL, type Colour, GOLD, INK, seatColour, WHITE } from "../colours.ts";
import { type FrameContext, towards } from "./frame-context.ts";

/** About half of a putt's run: enough to read a bank or a slope, and too little to give the hole away. */
const PATH_TICKS = 33;
const TICKS_PER_DOT = 3;

/** The start of a putt, by the rules themselves, with nobody there to touch it. */
function pathOf(world: World, aim: Vec): Vec[] {
  const trial = cloneWorld({ ...world, players: [], card: [], tick: Math.floor(world.tick) });
  addRoll(trial.ball, aim.x, aim.y, length(aim.x, aim.y) * FULL_FORCE);
  enterPhase(trial, "rolling");
  const path: Vec[] = [];
  for (let tick = 1; tick <= PATH_TICKS && trial.phase === "rolling" && !trial.hiddenTicks; tick++) {
    step(trial, []);
    if (tick % TICKS_PER_DOT === 0) path.push({ x: trial.ball.x, y: trial.ball.y });
  }
  return path;
}

function drawArrow(
  { world, over, pixel }: FrameContext,
  aim: Vec,
  colour: Colour,
  weight: number,
  alpha: number,
): void {
  const power = length(aim.x, aim.y);
  const width = Math.max(1.15, 3 * pixel) * weight;
  const start = BALL_RADIUS + Math.max(3.6, 9 * pixel);
  const reach = start + 4 * width + 22 * power;
  const [from, to] = [towards(world.ball, aim, start / power), towards(world.ball, aim, reach / power)];
  over.arrow(from, to, width, INK, 0.3 * alpha, 3.2 * pixel);
  over.arrow(from, to, width, colour === WHITE ? INK : WHITE, alpha, 1.8 * pixel);
  over.arrow(from, to, width, colour, alpha);
}

/** The putt that will be struck: a bold arrow, a gauge of its power round the ball, and the start of its path. */
function drawPutt(frame: FrameContext, aim: Vec, colour: Colour, path: Vec[]): void {
  const { world, over, pixel } = frame;
  const power = Math.min(1, length(aim.x, aim.y));
  for (const [index, dot] of path.entries()) {
    const alpha = 1 - (0.7 * index) / path.length;
    if (distance(dot, world.ball) > 7) over.disc(dot, Math.max(0.75, 2.2 * pixel), WHITE, alpha);
  }
  const radius = BALL_RADIUS + Math.max(2.4, 6.5 * pixel);
  const width = Math.max(1.3, 3.5 * pixel);
  const heat = power < 0.5 ? blend(WHITE, GOLD, power * 2) : blend(GOLD, CORAL, power * 2 - 1);
  over.ring(world.ball, radius, width + 2 * pixel, INK, 0.75);
  over.arcs(world.ball, radius, width, heat, 1, power);
  drawArrow(frame, aim, colour, 1, 1);
}

export function createAims(): (frame: FrameContext) => void {
  let path: Vec[] = [];
  let pathKey = "";

  return (frame) => {
    const { world, players } = frame;
    const aiming = world.players.filter(isAiming);
    const together = rulesOf(world.mode).combinesAims;
    const lead = together ? undefined : (aiming.find(({ seat }) => seat === players.me) ?? aiming[0]);
    for (const player of aiming) {
      const alpha = player.locked || player.seat === players.me ? 1 : 0.65;
      if (player !== lead)
        drawArrow(frame, { x: player.aimX, y: player.aimY }, seatColour(player.seat), 0.6, alpha);
    }

    const aim = lead ? { x: lead.aimX, y: lead.aimY } : teamAim(world);
    if (aim.x === 0 && aim.y === 0) return;
    // Moving obstacles change the path even while the hand is still, and ten times a second is enough for them.
    const key = `${aim.x} ${aim.y} ${world.ball.x} ${Math.floor(world.tick / 6)}`;
    if (key !== pathKey) path = pathOf(world, aim);
    pathKey = key;
    drawPutt(frame, aim, lead ? seatColour(lead.seat) : WHITE, path);
  };
}
