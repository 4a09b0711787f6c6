import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, test, vi } from "vitest";
import { ownerOf, startCluster } from "../support/cluster.ts";
import { courseWith } from "../support/green.ts";
import { as, join, seated } from "../support/players.ts";
import { uploadCourse } from "../support/server.ts";
import { openTournament, SHORT_HOLE, SINK, tournamentAt } from "../support/tournament.ts";

// The proxy's certificate is one that the test has just made.
vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");

test("in a cluster, a crowd that enters at once fills each team exactly, and teams in two processes are ranked", async () => {
  const { a, b, url } = await startCluster([
    "--timeouts",
    JSON.stringify({ countdown: 1, entryHold: 600_000 }),
  ]);
  const course = await uploadCourse(url, courseWith(SHORT_HOLE));
  const tournament = await openTournament(url, { mode: "free", course, teamSize: 8 });
  const sides = [a, b].map((server) => tournamentAt(server.url, tournament));

  const asked = await Promise.allSettled(
    Array.from({ length: 260 }, (_, index) => sides[index % 2].enter(`P${index}`)),
  );
  const entries = asked.flatMap(({ value }, index) => (value ? [{ ...value, name: `P${index}` }] : []));
  const rooms = [...Map.groupBy(entries, ({ room }) => room).values()];
  expect(rooms.map(({ length }) => length)).toEqual(Array(32).fill(8));
  expect(asked.flatMap(({ reason }) => reason?.code ?? [])).toEqual(
    Array(4).fill(REFUSALS.tournamentFull.code),
  );

  const [[first, mate], [second]] = rooms;
  // The first two come to one unopened room at once, and nginx takes the processes in turn.
  const [ada, bo] = await Promise.all([first, mate].map(({ name }) => seated(tournament.join(name))));
  await expect.poll(() => bo.state.players.size).toBe(2);
  const owner = await ownerOf(a, ada);
  const cy = await join((owner === "a" ? b : a).url, second.room, as(second.name));
  expect(await ownerOf(a, cy)).not.toBe(owner);

  await tournament.start();
  for (const { room, state } of [ada, cy]) {
    await expect.poll(() => state.lobby).toBe(false);
    room.send("roll", SINK);
  }
  for (const side of sides) {
    const places = async () => (await side.standings()).teams.map(({ place }) => place);
    await expect.poll(places).toEqual([1, 1, ...Array(30).fill(0)]);
  }
});
