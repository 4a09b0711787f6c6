import { createBots } from "@oneball/shared/bots/bots";
import { parFor } from "@oneball/shared/course/par";
import { forecast } from "@oneball/shared/judge/forecast";
import { createJudge } from "@oneball/shared/judge/judge";
import { step } from "@oneball/shared/match/step";
import { finish } from "@oneball/shared/tasks/run";
import { playTeam, suggestTeamPars } from "@oneball/shared/teams/pars";
import { describe, expect, test } from "vitest";
import { begin, box, holeWith } from "../support/green.ts";

/** Seat 0 putts along x from the origin, past pucks that stand where they are put. */
function play(hole, speed, pucks, onTick = () => []) {
  const { world, cursor, wait } = begin(hole, { people: pucks.length + 1 });
  for (const [index, [x, y]] of pucks.entries()) cursor(index + 1, x, y);
  wait(120);
  const judge = createJudge();
  const events = [];
  let inputs = [{ type: "roll", seat: 0, x: 1, y: 0, force: speed * 0.45 }];
  for (let tick = 0; tick < 500; tick++) {
    const stepEvents = [];
    step(world, [...inputs, ...onTick(world, tick)], stepEvents);
    judge.observe(world, stepEvents);
    const rulings = tick % 3 === 0 ? judge.rule(world) : { events: [], inputs: [] };
    events.push(...rulings.events);
    inputs = rulings.inputs;
  }
  return { world, events, touches: events.filter(({ type }) => type === "touch") };
}

const patch = (kind, ...corners) => ({ surfaces: [{ kind, shape: box(...corners) }] });

test("a forecast is the path that the ball then takes, with every puck passed through", () => {
  const game = begin(
    {
      walls: [
        {
          points: [
            [70, -50],
            [90, 50],
          ],
        },
      ],
    },
    { people: 2 },
  );
  game.putt(0, 1, 0);
  const { path, end, lie } = finish(forecast(game.world));
  for (const { x, y } of path.slice(1)) {
    game.send();
    expect(game.world.ball).toMatchObject({ x, y });
  }
  const { x, y } = path.at(-1);
  expect([end, game.world.phase, lie]).toEqual(["rest", "aiming", { x, y }]);
});

describe("a touch is judged by the end of the stroke", () => {
  test.each([
    ["closer", true, { cup: [30, 60] }, 3, [70, 0]],
    ["further", false, { cup: [180, 0] }, 3, [70, 0]],
    ["offCup", false, { cup: [120, 0] }, 3, [70, 0]],
    ["savedFromWater", true, patch("water", 100, -50, 150, 50), 3, [70, 0]],
    ["savedFromEdge", true, { outline: box(-200, -200, 100, 200), openEdges: [1] }, 3, [70, 0]],
    ["intoWater", false, patch("water", 50, -100, 150, -15), 3, [50, 4]],
    ["intoSand", false, { cup: [180, 0], ...patch("sand", 50, -100, 150, -15) }, 3, [50, 4]],
    ["outOfSand", true, { cup: [-20, 60], ...patch("sand", 90, -50, 150, 50) }, 3, [70, 0]],
    ["none", false, { cup: [180, 0] }, 1, [54, 0]],
  ])("%s", (effect, helped, hole, speed, puck) => {
    const { world, touches } = play(hole, speed, [puck]);
    expect(touches).toMatchObject([{ seat: 1, effect, helped }]);
    expect(world.players[1].assists).toBe(helped ? 1 : 0);
  });

  test("in the centimetres that the ball's rest moves along the way to the cup", () => {
    const alone = play({ cup: [180, 0] }, 3, []).world.ball.x;
    const { world, touches } = play({ cup: [180, 0] }, 3, [[70, 0]]);
    expect(touches[0].centimetres).toBeCloseTo(world.ball.x - alone, -0.5);
  });

  test("so that one which brings the ball nearer the cup, but behind a wall, is no help", () => {
    const hole = {
      cup: [40, 30],
      walls: [
        {
          points: [
            [-200, 15],
            [170, 15],
          ],
        },
      ],
    };
    expect(play(hole, 3, [[70, 0]]).touches).toMatchObject([{ effect: "further" }]);
  });
});

test("the chain that sinks the ball is reported in order, and each of its touches is an assist on the card", () => {
  /** Each puck comes up behind the ball, and pushes it on. */
  const pushes = ({ ball }, tick) =>
    [60, 130].flatMap((from, index) => {
      const seat = index + 1;
      if (tick === from - 30) return [{ type: "cursor", seat, x: ball.x - 5, y: 14 }];
      if (tick === from - 8) return [{ type: "cursor", seat, x: ball.x - 12, y: 0 }];
      return tick === from + 14 ? [{ type: "cursor", seat, x: ball.x + 25, y: 0 }] : [];
    });
  const { world, events } = play(
    { cup: [128, 0] },
    1.2,
    [
      [0, 40],
      [0, 60],
    ],
    pushes,
  );
  expect(events).toMatchObject([
    { type: "putt", seat: 0, strokes: 1 },
    { type: "touch", seat: 1, effect: "closer", chain: 1 },
    { type: "touch", seat: 2, effect: "intoCup", chain: 2 },
    { type: "sink", seat: 0, chain: [1, 2] },
  ]);
  expect(world.card).toMatchObject([{ helpers: 0b110 }]);
});

describe("par", () => {
  const teamPars = [
    { players: 8, par: 2 },
    { players: 3, par: 4 },
  ];

  test("is that of the largest listed team that this one is as large as", () => {
    const hole = holeWith({ par: 6, teamPars });
    expect([1, 2, 3, 7, 8, 16].map((players) => parFor(hole, players))).toEqual([6, 6, 4, 4, 2, 2]);
    expect(parFor(holeWith({ par: 6 }), 16)).toBe(6);
  });

  test("follows the team until the first putt, and stays on the card", () => {
    const game = begin({ par: 6, teamPars }, { people: 2 });
    expect(game.world.par).toBe(6);
    game.send({ type: "join", seat: 2, bot: false });
    game.stroke(0, 1, 0, 0.5);
    game.send({ type: "leave", seat: 2 }, { type: "giveUp" });
    expect(game.world.card).toMatchObject([{ par: 4, strokes: 9 }]);
  });

  test("is suggested lower for a larger team on a long hole, and not at all on a short one", () => {
    const long = holeWith({ par: 6, tee: [-300, 0], cup: [300, 0], outline: box(-330, -50, 330, 50) });
    const pars = finish(suggestTeamPars(long, 2));
    expect(pars.at(-1).par).toBeLessThan(4);
    expect(pars.length).toBeGreaterThan(1);
    expect(finish(suggestTeamPars(holeWith({ par: 2 })))).toEqual([]);
  });

  test("comes from the same plays whether the sizes play in turn or apart, as in the editor", () => {
    const hole = holeWith({ par: 6, tee: [-150, 0], cup: [150, 0], outline: box(-180, -50, 180, 50) });
    const routes = new WeakMap();
    const inTurn = [2, 4].map((players) => [...playTeam(hole, players, 1, undefined, routes)]);
    expect([2, 4].map((players) => [...playTeam(hole, players, 1)])).toEqual(inTurn);
  });
});

describe("a bot", () => {
  /** A bot putts short of a far cup, with another bot and a person to help. Returns the touches. */
  function stroke(seed, person) {
    const game = begin({ cup: [190, 0] }, { people: 1, bots: 2 });
    const bots = createBots(seed);
    const run = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        game.send(...(tick % 3 === 0 ? [...person(game.world), ...bots.think(game.world, 5000)] : []));
      }
    };
    run(60);
    game.putt(1, 1, 0, 2);
    run(240);
    return game.saw("touch");
  }
  const SEEDS = [1, 2, 3, 4, 5, 6];
  const stand = (x, y) => () => [{ type: "cursor", seat: 0, x, y }];

  test("takes a touch that nobody is going for", () => {
    const touched = SEEDS.filter((seed) => stroke(seed, stand(-100, 100)).some(({ seat }) => seat === 2));
    expect(touched.length).toBeGreaterThan(3);
  });

  test.each([
    ["lies in wait for", stand(90, 15)],
    ["chases", ({ ball, tick }) => [{ type: "cursor", seat: 0, x: ball.x + 8 * Math.sin(tick / 8), y: 25 }]],
  ])("leaves the ball to a person who %s it", (_, person) => {
    for (const seed of SEEDS) expect(stroke(seed, person)).toEqual([]);
  });

  test("does not touch a ball that a person has sent on its way to the cup", () => {
    for (const seed of SEEDS) {
      const game = begin({ cup: [125, 0] }, { people: 2, bots: 3 });
      const bots = createBots(seed);
      for (let tick = 0; tick < 500 && game.world.phase !== "sunk"; tick++) {
        if (tick === 60) game.putt(0, 1, 0, 2);
        const x = tick < 110 ? 30 : 110;
        const cursor = { type: "cursor", seat: 1, x, y: tick < 85 ? 20 : 0 };
        game.send(...(tick % 3 === 0 ? [cursor, ...bots.think(game.world, 5000)] : []));
      }
      expect([game.world.phase, game.saw("touch").map(({ seat }) => seat)]).toEqual(["sunk", [1]]);
    }
  });
});
