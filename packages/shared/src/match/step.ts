import { layoutOf } from "../course/layout.ts";
import { giveUp, takeBack } from "./escapes.ts";
import type { GameEvents } from "./events.ts";
import type { Input } from "./inputs.ts";
import { rulesOf } from "./modes/table.ts";
import { stepObstacles } from "./obstacles.ts";
import { join, leave, setPresence, steer } from "./players.ts";
import { swingPuck } from "./pucks.ts";
import { putt, puttTogether, takeAim } from "./putting.ts";
import { rollBall } from "./rolling.ts";
import { endStroke, startRound, tune, waitOut } from "./round.ts";
import { creditAssist, updatePar } from "./scoring.ts";
import { awaitReturn, holdTurn, keepTurnMoving } from "./turns.ts";
import { holeOf, playerAt, type World } from "./world.ts";

/** Moves the world on by one tick, in place. The same world and inputs give the same bits everywhere. */
export function step(world: World, inputs: readonly Input[], events?: GameEvents): void {
  for (const input of inputs) if (input.type === "start") startRound(world, input);
  world.tick++;
  for (const input of inputs) {
    apply(world, input, events);
    if (input.type !== "cursor") updatePar(world);
  }

  if (world.phase === "aiming" && rulesOf(world.mode).takesTurns) keepTurnMoving(world);
  if (world.phase === "aiming" && rulesOf(world.mode).combinesAims) puttTogether(world, events);

  const hole = holeOf(world);
  const layout = layoutOf(hole);
  for (const player of world.players) swingPuck(player.spring, world.settings);
  const movers = stepObstacles(world, layout, events);

  if (world.phase === "rolling") {
    const end = rollBall(world, layout, movers, events);
    if (end) endStroke(world, hole, end, events);
  } else if (world.phase !== "aiming" && world.phase !== "finished") waitOut(world, hole, events);
}

function apply(world: World, input: Input, events: GameEvents): void {
  if (input.type === "assist") creditAssist(world, input.seat);
  else if (input.type === "join") join(world, input);
  else if (input.type === "leave") leave(world, input.seat);
  else if (input.type === "tune") tune(world, input.settings);
  else if (input.type === "giveUp") giveUp(world);
  else if (input.type !== "start") {
    const player = playerAt(world, input.seat);
    if (!player) return;
    if (input.type === "presence") {
      setPresence(world, player, input.connected);
      awaitReturn(world, player);
    } else if (!player.connected) return;
    else if (input.type === "holdTurn") holdTurn(world, player.seat, input.held);
    else if (input.type === "roll") putt(world, player, input, events);
    else if (input.type === "takeBack") takeBack(world, player, input.to, events);
    else {
      steer(world, player, input);
      takeAim(world, player, input.aim);
    }
  }
}
