import { dailyTitle } from "@oneball/shared/daily/date";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test } from "vitest";
import { ask, startProcess } from "../support/cluster.ts";
import { as, create, join, settled } from "../support/players.ts";
import { scratchFolder, uploadCourse } from "../support/server.ts";
import { startRedis } from "../support/services.ts";
import { entries, serveData, sql, TAP_INS, tapIn } from "../support/store.ts";

const DAY_MS = 86_400_000;
/** Puts a server's clock at noon, so that its date does not turn during a test. */
const atNoon = (days = 0) => ({ daysAhead: days + 0.5 - (Date.now() % DAY_MS) / DAY_MS });
const today = async ({ url }) => (await fetch(`${url}daily`)).json();
/** Stands for what other rules made of that date. */
const otherHole = (date) => ({ ...TAP_INS, title: dailyTitle(date), holes: TAP_INS.holes.slice(0, 1) });

test("a date's hole is stored before it is served, and a server with other rules serves the stored one", async () => {
  const data = scratchFolder();
  const first = await serveData(data, atNoon());
  first.fillDisk();
  expect(await today(first)).toMatchObject({ code: REFUSALS.storeFull.code });
  first.freeDisk();
  const { date, id } = await today(first);
  await first.stop("SIGKILL");
  const [{ value, expires }] = entries(data, "daily");
  expect([JSON.parse(value).title, expires]).toEqual([dailyTitle(date), null]);

  sql(data, "UPDATE entries SET value = ? WHERE kind = 'daily'", JSON.stringify(otherHole(date)));
  const second = await serveData(data, atNoon());
  second.fillDisk();
  const stored = await today(second);
  expect(stored).toMatchObject({ date, par: 1, id: expect.not.stringMatching(id) });
  expect(await (await fetch(`${second.url}courses/${stored.id}`)).json()).not.toHaveProperty(
    "holes.0.teamPars",
  );
  await tapIn(await create(second.url, { mode: "free", course: stored.id }));
});

test("a room says which date's hole it is on, also the next day, and an upload cannot pose as one", async () => {
  const data = scratchFolder();
  const first = await serveData(data, atNoon());
  const { date, id } = await today(first);
  const posing = await uploadCourse(first.url, otherHole(date));
  const ada = await create(first.url, { ...as("Ada"), course: posing });
  expect(ada.state.daily).toBe("");

  for (const [course, daily] of [
    [id, date],
    [posing, ""],
    [id, date],
  ]) {
    ada.room.send("start", { course });
    await expect.poll(() => ada.state.courseId).toBe(course);
    await settled(ada);
    expect(ada.state.daily).toBe(daily);
  }
  await first.stop();

  const second = await serveData(data, atNoon(0.75));
  expect((await today(second)).date).not.toBe(date);
  expect((await join(second.url, ada.code, as("Ada"))).state.daily).toBe(date);
  expect((await create(second.url, { course: posing })).state.daily).toBe("");
});

test("in a cluster, every process serves the hole that the first one stored", async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const [a, b] = await Promise.all([startProcess(redis), startProcess(redis)]);
  for (const days of [0, 1]) {
    const date = new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
    ask(redis, "set", `oneball:entry:daily:${date}`, JSON.stringify(otherHole(date)));
  }
  const { id, date, par } = await today(a);
  expect(par).toBe(1);
  expect((await create(b.url, { course: id })).state.daily).toBe(date);
});
