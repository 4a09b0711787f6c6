import { createDice } from "../dice.ts";
import type { Input } from "../inputs.ts";
import type { Thought } from "../solver/thought.ts";
import { playerAt, type World } from "../world.ts";
import { moveHands } from "./hands.ts";
import { botsOf, IDLE, type Mind, peopleAtHand, routeFor } from "./mind.ts";
import { planNudges } from "./nudges.ts";
import { planPutt } from "./putter.ts";
import type { Skill } from "./skill.ts";
import { BOT } from "./skill.ts";

/** Steps of thought a beat that are enough for good play: about a millisecond. With fewer, bots are slower. */
export const BOT_STEPS = 600;

export interface Bots {
  /** Call once a beat, and give the inputs to the next step. It plays every seat with `bot` set. */
  think(world: World, budgetSteps: number): Input[];
}

function* plan(mind: Mind): Thought {
  const { world } = mind;
  const route = yield* routeFor(mind, botsOf(world).length + peopleAtHand(world).length);
  mind.route = route;
  if (world.phase === "aiming") yield* planPutt(mind, route);
  else if (world.phase === "rolling" && mind.skill.touches) yield* planNudges(mind, route);
}

/** Bots do not play on behind the backs of people who have all dropped. */
function isDeserted({ players }: World): boolean {
  return players.some(({ bot }) => !bot) && !players.some(({ bot, connected }) => !bot && connected);
}

export function createBots(seed: number, skill: Skill = BOT): Bots {
  const dice = createDice(seed);
  let mind: Mind | undefined;
  let thought: Thought | undefined;
  let [hole, situation] = ["", ""];
  /** A thought can overrun its budget by a little. The next beat makes up for it. */
  let credit = 0;

  return {
    think(world: World, budgetSteps: number): Input[] {
      if (!world.players.some(({ bot }) => bot) || isDeserted(world)) {
        situation = "";
        return [];
      }
      const holeNow = `${world.courseId} ${world.hole} ${world.holeTick}`;
      const now = `${holeNow} ${world.phase} ${world.phaseTick} ${world.turn} ${world.players.length}`;
      if (!mind || now !== situation) {
        const plans = { since: world.tick, nudges: new Map() };
        const known = mind && holeNow === hole ? mind : { routes: new Map(), cubeTaken: false };
        mind = { ...known, world, dice, skill, plans };
        thought = plan(mind);
        [hole, situation] = [holeNow, now];
      }
      mind.world = world;
      mind.cubeTaken ||= playerAt(world, world.cube.holder)?.bot === false;

      credit = Math.min(credit, 0) + budgetSteps;
      while (thought && credit > 0) {
        const next = thought.next();
        if (next.done) thought = undefined;
        else if (next.value === IDLE) break;
        else credit -= next.value;
      }
      return moveHands(mind);
    },
  };
}
