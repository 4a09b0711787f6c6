import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { connectRedis } from "@oneball/server/cluster/connect";
import { redisStore } from "@oneball/server/cluster/redis-store";
import { createLog } from "@oneball/server/log";
import { createRecordStore } from "@oneball/server/records/record-store";
import { openSqliteStore } from "@oneball/server/store/sqlite";
import { dailyTitle, utcDate } from "@oneball/shared/daily/date";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { expect, onTestFinished, test } from "vitest";
import { startProcess } from "../support/cluster.ts";
import { as, create, join } from "../support/players.ts";
import { ONEBALL, scratchFolder, uploadCourse } from "../support/server.ts";
import { startRedis } from "../support/services.ts";
import { entries, serveData, TAP_INS, tapIn } from "../support/store.ts";

const DAY_MS = 86_400_000;
const ONE_PUTT = { ...TAP_INS, title: "One putt", holes: TAP_INS.holes.slice(0, 1) };
const offered = scratchFolder();
writeFileSync(joinPath(offered, "one-putt.json"), JSON.stringify(ONE_PUTT));

const get = async ({ url }, path) => (await fetch(url + path)).json();
const statusOf = async ({ url }, path) => (await fetch(url + path)).status;
const offeredId = async (server) => (await get(server, "courses")).at(-1).id;
const told = ({ heard }) => heard.findLast(({ type }) => type === "result")?.message;

function oneball(...args) {
  return new Promise((resolve) => {
    execFile(ONEBALL[0], [...ONEBALL.slice(1), ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}

async function resultOf(player) {
  await tapIn(player);
  await expect.poll(() => told(player)).toBeDefined();
  return told(player);
}

/** Each gives a server to play on, one to read from, and what tells the command where their data is. */
const setups = {
  async "a data folder"() {
    const data = scratchFolder();
    const server = await serveData(data, { args: ["--courses", offered] });
    return [server, server, ["--data", data]];
  },
  async "two processes on Redis"() {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const both = await Promise.all([0, 1].map(() => startProcess(redis, ["--courses", offered])));
    return [...both, ["--redis", redis.url]];
  },
};

test.each(Object.entries(setups))(
  "with %s, a result is told, signed, watched and removed",
  async (_, setUp) => {
    const [a, b, where] = await setUp();
    const course = await offeredId(a);
    const ada = await create(a.url, { ...as("Adalbert"), mode: "free", course, events: true });
    const watcher = await join(a.url, ada.code, { watch: true, events: true });
    expect(await ada.room.request("result")).toBeNull();
    const result = await resultOf(ada);
    expect(result).toMatchObject({
      courseId: course,
      players: 1,
      strokes: 1,
      place: 1,
      results: 1,
      maySign: true,
    });
    expect(await watcher.room.request("result")).toEqual({ ...result, maySign: false });
    expect(await resultOf(await create(b.url, { mode: "free", course, events: true }))).toMatchObject({
      place: 1,
      results: 2,
    });
    expect(await get(b, `records/${course}`)).toEqual({ courseId: course, rules: RULES_VERSION, tables: [] });

    const { signed } = await ada.room.request("sign", { name: "\u001b]0;Aces\u0007" });
    await expect.poll(() => told(watcher).signed).toEqual({ id: signed.id, name: "]0;Aces" });
    const entry = {
      ...signed,
      date: expect.any(String),
      strokes: 1,
      ticks: result.ticks,
      card: [1],
      replays: [0],
    };
    expect((await get(b, `records/${course}`)).tables).toEqual([
      { mode: "free", players: 1, entries: [entry] },
    ]);

    const path = `records/${course}/${signed.id}/0`;
    const text = await (await fetch(b.url + path)).text();
    expect(text).not.toMatch(new RegExp(`Adalbert|${ada.code}|${ada.id}`));
    const file = joinPath(scratchFolder(), "record.replay.json");
    writeFileSync(file, text);
    const [verified, listed] = await Promise.all([oneball("verify", file), oneball("records", ...where)]);
    expect(verified).toMatchObject({ code: 0, output: expect.stringContaining("Sunk in 1 stroke.") });
    expect(listed.output).toMatch(
      new RegExp(`^"One putt".*\\n  1 player, free\\n +${signed.id} .*"]0;Aces"\\n$`),
    );

    expect(await oneball("records", "remove", signed.id, "nothing", ...where)).toEqual({
      code: 1,
      output: 'Removed "]0;Aces" from "One putt".\nThere is no entry "nothing".\n',
    });
    expect([(await get(b, `records/${course}`)).tables, await statusOf(b, path)]).toEqual([[], 404]);
    expect(await resultOf(await create(a.url, { mode: "free", course, events: true }))).toMatchObject({
      results: 2,
    });
  },
);

test("results that several processes enter at once are all counted", async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const log = createLog("silent");
  async function enterSome() {
    const store = redisStore(await connectRedis(redis.url, log));
    onTestFinished(store.close);
    const records = createRecordStore(store, log);
    const enter = (ticks) =>
      records.enter({ courseId: "a" }, { mode: "free", players: 1, strokes: 1, ticks });
    return Promise.all(Array.from({ length: 20 }, (_, ticks) => enter(ticks)));
  }
  const counts = (await Promise.all([1, 2, 3].map(enterSome))).flat().map(({ results }) => results);
  expect(counts.sort((a, b) => a - b)).toEqual(Array.from({ length: 60 }, (_, index) => index + 1));
});

test("past days' holes are served, no future one is, and only today's has a place", async () => {
  const data = scratchFolder();
  const noon = Date.parse("2027-03-10T12:00Z");
  const server = await serveData(data, { daysAhead: (noon - Date.now()) / DAY_MS });
  const store = await openSqliteStore(data, { beside: true });
  const [today, past] = [utcDate(noon), "2027-01-01"];
  for (const date of [today, past])
    await store.setOnce(`daily:${date}`, JSON.stringify({ ...ONE_PUTT, title: dailyTitle(date) }));
  await store.close();

  const dates = ["2027-03-11", "2026-12-31", "2027-02-30", "2027-3-1", "", `${past}&date=${past}`];
  const statuses = await Promise.all(dates.map((date) => statusOf(server, `daily?date=${date}`)));
  expect(statuses).toEqual([404, 404, 400, 400, 400, 400]);
  expect(await get(server, `daily?date=${today}`)).toEqual(await get(server, "daily"));

  const play = async (course) => {
    const player = await create(server.url, { mode: "free", course, events: true });
    return { player, daily: player.state.daily, ...(await resultOf(player)) };
  };
  const [now, late, posing] = await Promise.all([
    get(server, "daily").then(({ id }) => play(id)),
    get(server, `daily?date=${past}`).then(({ id }) => play(id)),
    uploadCourse(server.url, { ...ONE_PUTT, title: dailyTitle(today), theme: "dusk" }).then(play),
  ]);
  expect(now).toMatchObject({ daily: today, late: false, place: 1 });
  expect(late).toMatchObject({ daily: past, late: true, unranked: "late" });
  expect(posing).toMatchObject({ daily: "", unranked: "course" });
  const tables = [now, late, posing].map(({ courseId }) => statusOf(server, `records/${courseId}`));
  expect(await Promise.all(tables)).toEqual([200, 200, 404]);

  server.fillDisk();
  expect(await now.player.room.request("sign", { name: "Aces" })).toBe("unavailable");
  server.freeDisk();
  const { signed } = await now.player.room.request("sign", { name: "Aces" });
  expect(await statusOf(server, `records/${now.courseId}/${signed.id}/0`)).toBe(200);
  const daysKept = (kind) =>
    entries(data, kind).map(({ expires }) => Math.round((expires - Date.parse(today)) / DAY_MS));
  expect(["scores", "records", "replay"].map(daysKept)).toEqual([[2], [400], [400]]);
});

test("the command says so of a folder with no data, and leaves it empty", async () => {
  const data = scratchFolder();
  expect(await oneball("records", "--data", data)).toEqual({
    code: 1,
    output: expect.stringContaining("--data"),
  });
  expect(readdirSync(data)).toEqual([]);
});
