import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { afterEach, expect, test } from "vitest";
import { courseWith } from "../support/green.ts";
import { as, join, seated, settled } from "../support/players.ts";
import { scratchFolder, startTestServer, uploadCourse } from "../support/server.ts";
import { openTournament, SHORT_HOLE, SINK, TAP, tournamentAt } from "../support/tournament.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
afterEach(() => server.stop());

const timeouts = { countdown: 1, entryHold: 2000 };
const refusal = (name) => ({ code: REFUSALS[name].code });

async function open(holes = 1, options = {}) {
  server = await startTestServer({ timeouts, ...options });
  const course = await uploadCourse(server.url, courseWith(...Array(holes).fill(SHORT_HOLE)));
  return openTournament(server.url, { mode: "free", course, teamSize: 2 });
}

async function putt({ room, state }, stroke) {
  await expect.poll(() => [state.lobby, state.phase]).toEqual([false, "aiming"]);
  const { strokes } = state;
  room.send("roll", stroke);
  await expect.poll(() => state.strokes).toBe(strokes + 1);
}

async function table(tournament) {
  const { phase, teams } = await tournament.standings();
  return [phase, ...teams.map(({ place, names, holes, toPar }) => `${place}. ${names} ${toPar} (${holes})`)];
}

test("teams warm up until the organiser starts, a latecomer plays too, and the last hole ends it", async () => {
  const tournament = await open();
  const [ada, bo, cy] = [
    await seated(tournament.join("Ada")),
    await seated(tournament.join("Bo")),
    await seated(tournament.join("Cy")),
  ];
  expect([bo.code === ada.code, cy.code === ada.code]).toEqual([true, false]);
  expect(ada.state.toJSON()).toMatchObject({ lobby: true, host: "", tournament: tournament.code });
  await expect.poll(() => table(tournament)).toEqual(["gathering", "0. Ada,Bo 0 (0)", "0. Cy 0 (0)"]);

  await tournament.start();
  await putt(ada, SINK);
  const di = await seated(tournament.join("Di", "new"));
  await putt(di, SINK);
  await putt(cy, TAP);
  await putt(cy, SINK);
  await expect
    .poll(() => table(tournament))
    .toEqual(["ended", "1. Ada,Bo -2 (1)", "1. Di -2 (1)", "3. Cy -1 (1)"]);
  await expect(tournament.enter("Ed")).rejects.toMatchObject(refusal("tournamentOver"));
  await expect.poll(() => [ada.state.host, ada.state.tournament]).toEqual([ada.id, ""]);
});

test("only the organiser starts or ends it, and a team can change nothing about its round", async () => {
  const tournament = await open();
  const ada = await seated(tournament.join("Ada"));
  const other = await tournament.enter("Bo", "new");
  for (const secret of [undefined, as("Ada").token]) {
    const guest = tournamentAt(server.url, { code: tournament.code, secret });
    await expect(guest.start()).rejects.toMatchObject(refusal("notOrganiser"));
    await expect(guest.end()).rejects.toMatchObject(refusal("notOrganiser"));
  }
  expect(JSON.stringify(await tournament.start())).not.toMatch(new RegExp(`${ada.code}|${other.room}`));
  await expect(join(server.url, ada.code, as("Bo"))).rejects.toMatchObject(refusal("notOnTeam"));
  await expect(join(server.url, ada.code, { watch: true })).rejects.toMatchObject(refusal("notOnTeam"));

  await putt(ada, TAP);
  const asked = {
    start: {},
    gather: {},
    pause: { paused: true },
    lock: { locked: true },
    addBot: {},
    watch: {},
  };
  for (const [type, message] of Object.entries({ ...asked, away: { away: true } }))
    ada.room.send(type, message);
  await settled(ada);
  expect(ada.heard.filter(({ type }) => type === "refused")).toHaveLength(Object.keys(asked).length);
  expect(ada.state.toJSON()).toMatchObject({ strokes: 1, paused: false, locked: false, lobby: false });
  expect([...ada.state.players.values()].map(({ connected }) => connected)).toEqual([true]);
  expect((await tournament.end()).phase).toBe("ended");
});

test("someone who changes team leaves the first one's room", async () => {
  const tournament = await open();
  const ada = await seated(tournament.join("Ada"));
  await tournament.enter("Bo", "new");
  await tournament.enter("Ada", 1);
  expect(await ada.closed).toMatchObject(refusal("notOnTeam"));
});

test("a team that walks away from a bad hole has given it up, and is not waited for", async () => {
  const tournament = await open(2);
  const ada = await seated(tournament.join("Ada"));
  await tournament.start();
  await putt(ada, TAP);
  await ada.room.leave();
  await expect
    .poll(async () => (await tournament.standings()).teams)
    .toMatchObject([{ holes: 1, toPar: 5, names: [], away: true }]);
});

test("after a restart the teams, their scores and the organiser's secret are as they were", async () => {
  const options = { data: scratchFolder() };
  const before = await open(2, options);
  const ada = await seated(before.join("Ada"));
  await before.start();
  await putt(ada, SINK);
  await expect.poll(() => ada.state.card.length).toBe(1);
  await server.stop();

  server = await startTestServer({ timeouts, ...options });
  const tournament = tournamentAt(server.url, before);
  const again = await seated(tournament.join("Ada"));
  expect([again.code, again.state.hole, again.state.host]).toEqual([ada.code, 1, ""]);
  await expect.poll(() => table(tournament)).toEqual(["playing", "1. Ada -2 (1)"]);
  expect((await tournament.end()).phase).toBe("ended");
});

test("bad settings, an unknown code and a start with nobody are refused by name", async () => {
  const tournament = await open();
  await expect(tournament.start()).rejects.toThrow("needs a team");
  await expect(openTournament(server.url, { teamSize: 17 })).rejects.toThrow('"teamSize" is not valid');
  await expect(openTournament(server.url, { mode: "practice" })).rejects.toThrow('"mode" is not valid');
  await expect(openTournament(server.url, { course: "none" })).rejects.toMatchObject(refusal("noCourse"));
  await expect(tournamentAt(server.url, { code: "A222222222" }).standings()).rejects.toMatchObject(
    refusal("noTournament"),
  );
  await expect(join(server.url, `${tournament.code}2222222222`)).rejects.toThrow(REFUSALS.noRoom.message);
});
