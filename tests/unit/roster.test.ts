import { initialOf } from "@oneball/client/text/names";
import { advance, createMatch } from "@oneball/server/match/match";
import { admit } from "@oneball/server/room/admission";
import { createGame, peopleOf, updateScorecard } from "@oneball/server/room/game";
import { handle } from "@oneball/server/room/messages/handlers";
import { nameFor } from "@oneball/server/room/names";
import { actingHost } from "@oneball/server/room/roster";
import { describeRound, restoreGame } from "@oneball/server/room/saved";
import { overdue, removeMember, setConnected } from "@oneball/server/room/seats";
import { chooseStandIn } from "@oneball/server/room/stand-in";
import { readRound } from "@oneball/server/rounds/format";
import { quote } from "@oneball/shared/course/reading";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { courseWith } from "../support/green.ts";

const newGame = () => createGame(createMatch({ course: courseWith({}), courseId: "test", mode: "turns" }));
function resume(game) {
  const resumed = newGame();
  restoreGame(resumed, readRound(JSON.stringify({ ...describeRound(game), savedAt: Date.now() })));
  return resumed;
}
const as = (name) => ({ name, token: `the-secret-token-of-${name}` });

function room(...names) {
  const game = newGame();
  const { roster } = game;
  const library = {
    challenges: new Map(),
    practice: {},
    warmUp: { courseId: "warm-up" },
    find: async (courseId) => ({ course: courseWith({}), courseId }),
  };
  const services = { library, starts: { has: () => true, spend() {} } };
  const context = { game, services, remove: (member) => removeMember(game, member, "removed") };
  const send = (member, type, message = {}) => handle(context, member, type, message);
  return {
    game,
    library,
    roster,
    send,
    people: names.map((name) => admit(game, name, as(name)).member),
    host: () => actingHost(roster).name,
    /** These people keep moving meanwhile. */
    wait(seconds, ...moving) {
      for (let second = 0; second < seconds; second++) {
        for (const member of moving) send(member, "cursor", { x: second, y: 0 });
        for (let patch = 0; patch < 20; patch++) {
          advance(game.match);
          updateScorecard(game);
        }
        for (const member of overdue(game)) removeMember(game, member, "left");
        chooseStandIn(game);
      }
    },
  };
}

describe("the host's role", () => {
  test("is lent after a minute away, to someone who cannot remove the host, and comes back with them", () => {
    const { game, people, send, host, wait } = room("Ada", "Bo");
    const [ada, bo] = people;
    wait(50, bo);
    setConnected(game, ada, false);
    wait(59, bo);
    expect(host()).toBe("Ada");
    wait(2, bo);
    expect(host()).toBe("Bo");
    expect(() => send(bo, "remove", { sessionId: "Ada" })).toThrow("cannot remove");
    admit(game, "again", as("Ada"));
    wait(1);
    expect(host()).toBe("Ada");
  });

  test("passes from an idle host to whoever is active, and the host's next command is still obeyed", () => {
    const { roster, people, send, host, wait } = room("Ada", "Bo", "Cy");
    const [ada, , cy] = people;
    wait(62, cy);
    expect(host()).toBe("Cy");
    send(cy, "lock", { locked: true });
    expect(roster.locked).toBe(true);
    send(ada, "lock", { locked: false });
    expect([host(), roster.locked]).toEqual(["Ada", false]);
  });

  test("passes on even when everyone sits at the card, but never to a bot or from a host who steers", () => {
    const idle = room("Ada", "Bo");
    idle.wait(62);
    expect(idle.host()).toBe("Bo");

    const alone = room("Ada");
    alone.send(alone.people[0], "addBot");
    alone.wait(62);
    expect(alone.host()).toBe("Ada");

    const busy = room("Ada", "Bo");
    busy.wait(62, ...busy.people);
    expect(busy.host()).toBe("Ada");
  });
});

test("a saved round keeps out the removed and strangers, and lets in someone whose seat lapsed", () => {
  const { game, roster, people, send, wait } = room("Ada", "Bo", "Cy");
  send(people[0], "remove", { sessionId: "Bo" });
  send(people[0], "lock", { locked: true });
  setConnected(game, people[2], false);
  wait(301, people[0]);
  expect(roster.members).toHaveLength(1);

  const resumed = resume(game);
  expect(() => admit(resumed, "b", as("Bo"))).toThrow("removed");
  expect(() => admit(resumed, "d", as("Di"))).toThrow("locked");
  expect(admit(resumed, "c", as("Cy")).member.seat).toBe(1);
});

test("a resumed round whose host brought no token has a host again, who can unlock it", () => {
  const { game } = room();
  admit(game, "Ada", { name: "Ada" });
  admit(game, "Bo", as("Bo"));
  game.roster.locked = true;
  const resumed = resume(game);
  const { member } = admit(resumed, "again", as("Bo"));
  handle({ game: resumed }, member, "lock", { locked: false });
  expect(peopleOf(resumed)).toMatchObject({ host: "again", locked: false });
});

describe("a new round", () => {
  test("takes nothing from the last one, even from someone who leaves just as it is asked for", async () => {
    const { game, people, send, wait } = room("Ada", "Bo");
    const [ada, bo] = people;
    wait(1);
    game.match.world.players[1].putts = 3;
    await send(ada, "start");
    removeMember(game, bo, "left");
    wait(1);
    expect(peopleOf(game)).toMatchObject({ round: 1, scorecard: { holes: [], departed: [], team: [] } });
  });

  test("leaves the last one's results in a save that is made before it begins", async () => {
    const { game, people, send, wait } = room("Ada");
    wait(1);
    send(people[0], "roll", { x: 1, y: 0, force: 0.01 });
    wait(2);
    send(people[0], "giveUp");
    wait(1);
    await send(people[0], "start");
    expect(describeRound(game)).toMatchObject({ card: [{}], scorecard: { holes: [{ sunk: false }] } });
    wait(1);
    expect(describeRound(game)).toMatchObject({
      card: [],
      scorecard: { holes: [], team: [] },
      members: [{ credits: { putts: 0 } }],
    });
  });

  test("is the last one asked for, though an earlier one's course takes longer to find", async () => {
    const { game, library, people, send, wait } = room("Ada");
    const { find } = library;
    library.find = async (id) => {
      if (id === "slow") await new Promise(setImmediate);
      return find(id);
    };
    const asked = [{ course: "slow", mode: "free" }, { course: "quick" }];
    await Promise.all(asked.map((message) => send(people[0], "start", message)));
    wait(1);
    expect(game.match.world).toMatchObject({ courseId: "quick", mode: "free" });
  });
});

describe("a name", () => {
  const named = (typed, ...taken) =>
    nameFor(
      taken.map((name) => ({ name })),
      typed,
    );
  const [family, persian, scotland] = [
    "👩‍👩‍👧",
    "می\u200cخواهم",
    "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
  ];

  test.each(["\u200b", "\u00ad", "\u3164", "\u2800", "\u200d \ufe0f", "\u0301", "\ud83d"])(
    "of %j counts as none",
    (typed) => {
      expect(named(typed)).toBe("Player 1");
    },
  );

  test.each(["Zoë\u200b", "Zoe\u0308", "Z\u200doë", "Ｚoë"])("of %j does not pass for another's", (typed) => {
    expect(named(typed, "Zoë")).toMatch(/ 2$/);
  });

  test.each([family, persian, scotland, "❤️"])(
    "of %s keeps its joiners, in the room and on a terminal",
    (typed) => {
      expect([named(typed), quote(typed)]).toEqual([typed, `"${typed}"`]);
    },
  );

  test("is shortened between characters, and has a whole one for its initial", () => {
    const long = `${"x".repeat(19)}${family}`;
    expect(named(long, long)).toBe(`${"x".repeat(19)} 2`);
    expect([family, "ada", "Bot 12", "Ada 2"].map(initialOf)).toEqual([family, "A", "B12", "A2"]);
  });

  test("is always well formed, visible and within the limit", () => {
    const unit = fc.oneof(
      fc.integer({ min: 0, max: 0xffff }),
      fc.constantFrom(0x200d, 0xd83d, 0xdc3a, 0x20, 0xfb2c),
    );
    fc.assert(
      fc.property(fc.array(unit, { maxLength: 24 }), (units) => {
        const typed = String.fromCharCode(...units);
        const name = named(typed, named(typed));
        return name.isWellFormed() && [...name].length <= 24 && /\d$/.test(name);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test("someone who gives up a seat twice within a tick has their credits counted once", () => {
  const { game, people, send, wait } = room("Ada");
  wait(1);
  game.match.world.players[0].putts = 3;
  for (const type of ["watch", "sit", "watch"]) send(people[0], type);
  expect(game.scorecard.departed).toMatchObject([{ name: "Ada", putts: 3 }]);
});

test("a big screen that comes back as a player takes a bot's seat if there is no other", () => {
  const { game, people, send } = room("Ada");
  admit(game, "screen", { ...as("Bo"), screen: true });
  for (let bots = 0; bots < 15; bots++) send(people[0], "addBot");
  expect(admit(game, "player", as("Bo")).member.seat).toBe(15);
});
