import { createLibrary } from "@oneball/server/courses/library";
import { createLog } from "@oneball/server/log";
import { NO_METRICS } from "@oneball/server/metrics";
import { createRoundStore } from "@oneball/server/rounds/round-store";
import { openSqliteStore } from "@oneball/server/store/sqlite";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test } from "vitest";
import { as, create, join } from "../support/players.ts";
import { scratchFolder, uploadCourse } from "../support/server.ts";
import { entries, openData, savedRounds, serveData, sql, TAP_INS, tapIn } from "../support/store.ts";

/** Ada is on the first tee, and her round is saved. */
async function startRound() {
  const data = scratchFolder();
  const server = await serveData(data, { args: ["--metrics-port", "0"] });
  const course = await uploadCourse(server.url, TAP_INS);
  const ada = await create(server.url, { ...as("Ada"), mode: "free", course });
  await expect.poll(() => savedRounds(data)).toMatchObject([{ members: [{ name: "Ada" }] }]);
  return { data, server, course, ada };
}

const holesSaved = (data) => savedRounds(data)[0].card.length;

test("a hole is shown as finished only once it is saved, or with word that it is not, and play goes on", async () => {
  const { data, ada } = await startRound();
  const shown = [];
  ada.room.onStateChange(({ card, unsaved }) => shown.push({ holes: card.length, unsaved }));

  // While another program has the database locked, every write hangs.
  const other = openData(data);
  other.exec("BEGIN IMMEDIATE");
  await tapIn(ada);
  await expect.poll(() => ada.state.hole).toBe(1);
  expect(holesSaved(data)).toBe(0);
  expect(shown).toContainEqual({ holes: 1, unsaved: true });
  expect(shown).not.toContainEqual({ holes: 1, unsaved: false });

  other.close();
  await expect.poll(() => ada.state.unsaved).toBe(false);
  expect(holesSaved(data)).toBe(1);
  await tapIn(ada);
  expect(ada.state.unsaved || holesSaved(data) === 2).toBe(true);
});

test("on a full disk a save is logged, counted and told, and lands when there is space, though its room has closed", async () => {
  const { data, server, ada } = await startRound();
  server.fillDisk();
  await tapIn(ada);
  expect(ada.state.unsaved).toBe(true);
  await expect.poll(() => server.metric("unsaved_rounds")).toBe(1);
  expect(await server.metric("save_failures_total")).toBeGreaterThan(0);
  expect(server.output()).toMatch(/disk is full.*could not save a round/);

  const upload = await fetch(`${server.url}courses`, {
    method: "POST",
    body: JSON.stringify({ ...TAP_INS, title: "Another" }),
  });
  expect([upload.status, (await upload.json()).code]).toEqual([507, REFUSALS.storeFull.code]);

  const closings = () => server.output().split("room closed").length - 1;
  await ada.room.leave();
  await expect.poll(closings).toBe(1);
  const back = await join(server.url, ada.code, as("Ada"));
  expect(back.state.card).toHaveLength(1);
  await back.room.leave();
  await expect.poll(closings).toBe(2);

  server.freeDisk();
  await expect.poll(() => server.metric("unsaved_rounds")).toBe(0);
  expect(await server.stop()).toBe(0);
  expect((await join((await serveData(data)).url, ada.code)).state.card).toHaveLength(1);
});

test("a shutdown promises a round only to those whose round is there, and exits with 1 if one is not", async () => {
  const { data, server, ada } = await startRound();
  const bo = await create(server.url, as("Bo"));
  await expect.poll(() => savedRounds(data)).toHaveLength(2);
  server.fillDisk();
  await tapIn(ada);

  expect(await server.stop()).toBe(1);
  expect(await ada.closed).toEqual({ code: REFUSALS.unsaved.code, reason: REFUSALS.unsaved.message });
  expect((await bo.closed).code).toBe(REFUSALS.restarting.code);
  expect(server.output()).toContain('"rounds":1,"msg":"stopped with rounds unsaved"');

  const { url } = await serveData(data);
  expect((await join(url, bo.code, as("Bo"))).state.players.size).toBe(1);
  expect((await join(url, ada.code, as("Ada"))).state.card).toHaveLength(0);
});

test("when the clock jumps a month, a round in play and its course outlive it, and a crash", async () => {
  const { data, server, course, ada } = await startRound();
  await server.jumpClock();
  expect((await fetch(`${server.url}courses/${course}`)).status).toBe(200);
  await expect.poll(() => entries(data, "round")[0].expires).toBeGreaterThan(Date.now() + 31 * 86_400_000);
  await server.stop("SIGKILL");

  const back = await join((await serveData(data, { daysAhead: 31 })).url, ada.code, as("Ada"));
  expect(back.state.courseId).toBe(course);
  await tapIn(back);
});

test("with the quota full of uploads, the daily hole is served, and its round and course are saved", async () => {
  const data = scratchFolder();
  const { url } = await serveData(data);
  sql(data, "INSERT INTO entries VALUES ('course-many', 'course', 500e6, NULL, '')");
  await expect(uploadCourse(url, TAP_INS)).rejects.toThrow("the limit is 500 MB");

  const { id } = await (await fetch(`${url}daily`)).json();
  await create(url, { ...as("Ada"), course: id });
  await expect.poll(() => savedRounds(data)).toMatchObject([{ course: id }]);
  expect(entries(data, "course")).toHaveLength(2);
});

test("past a limit, the closed rounds with the fewest holes stop waiting for the store, and count as lost", async () => {
  const store = await openSqliteStore(scratchFolder(), { bytesPerKind: 0 });
  const services = { store, library: createLibrary(store), log: createLog("silent"), metrics: NO_METRICS };
  const rounds = createRoundStore(services, 1);
  onTestFinished(() => {
    rounds.close();
    return store.close();
  });
  const score = { strokes: 1, sankBy: 0, putters: 1, helpers: 0 };
  const save = (code, holes, last) => {
    const round = { mode: "free", course: "", card: Array(holes).fill(score), locked: false, members: [] };
    return rounds.save(code, { round, last });
  };
  await Promise.all([save("OPEN", 0, false), save("LONG", 2, true), save("SHORT", 1, true)]);

  await expect.poll(() => rounds.load("SHORT")).toBeUndefined();
  expect((await rounds.load("LONG")).card).toHaveLength(2);
  expect([rounds.status("OPEN"), rounds.unsaved()]).toEqual(["failed", 3]);
});
