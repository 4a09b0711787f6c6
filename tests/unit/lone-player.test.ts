import { BOT_STEPS, createBots } from "@oneball/shared/bots/bots";
import { MODELLED_PLAYER, NOVICE_PLAYER } from "@oneball/shared/bots/skill";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { expect, test } from "vitest";
import { begin } from "../support/green.ts";

const PERSON = 0;
const BOT = 1;

/** A modelled person and one bot take turns through the whole course. */
function playRound(skill, seed) {
  const game = begin(BUILT_IN_COURSES[0].holes, { mode: "turns", people: 1, bots: 1 });
  const { world } = game;
  const routes = new WeakMap();
  const [bot, person] = [createBots(seed, undefined, routes), createBots(~seed, skill, routes)];
  while (world.phase !== "finished") {
    // A modelled player plays the seats that are marked as bots'.
    const swapped = { ...world, players: world.players.map((player) => ({ ...player, bot: !player.bot })) };
    game.send(...bot.think(world, BOT_STEPS), ...person.think(swapped, 20_000));
    game.wait(2);
  }
  const shareOf = (kind, seat) =>
    game.saw(kind).filter((event) => event.seat === seat).length / game.saw(kind).length;
  return { steerable: shareOf("putt", BOT), touches: shareOf("touch", PERSON) };
}

test.each([
  ["A practised", MODELLED_PLAYER],
  ["A new", NOVICE_PLAYER],
])(
  "%s player with one bot can steer about half of the strokes, and makes a good share of the touches",
  (_, skill) => {
    const { steerable, touches } = playRound(skill, 3);
    expect(steerable).toBeGreaterThan(0.4);
    expect(touches).toBeGreaterThan(0.25);
  },
);

test.each([
  ["a person and a bot take turns to tee off", { people: 1, bots: 1 }, [0, 1, 0]],
  ["two people carry their turns on from hole to hole", { people: 2 }, [0, 0, 0]],
])("on holes of two strokes, %s", (_, team, expected) => {
  const game = begin(Array(3).fill({ cup: [60, 0] }), { mode: "turns", ...team });
  const teedOff = expected.map((_, hole) => {
    game.until(() => game.world.hole === hole);
    const { turn } = game.world;
    game.stroke(turn, 1, 0, 0.5);
    game.stroke(game.world.turn, 1, 0, 1);
    return turn;
  });
  expect(teedOff).toEqual(expected);
});
