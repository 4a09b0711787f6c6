import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { CACHE_BYTES, createLibrary } from "@oneball/server/courses/library";
import { openSqliteStore } from "@oneball/server/store/sqlite";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { readCourse } from "@oneball/shared/course/read";
import { courseSchema } from "@oneball/shared/course/schema";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test } from "vitest";
import { courseOf, sprawling } from "../../bench/courses/heavy.ts";
import { fixture, fixturePath, sampleFile, sampleWith } from "../support/courses.ts";
import { create } from "../support/players.ts";
import { scratchFolder, spawnServer, uploadCourse } from "../support/server.ts";
import { sql, TAP_INS, tapIn } from "../support/store.ts";

const SAMPLE = fixture("course-v1.json");

async function serve(...args) {
  const server = await spawnServer(args);
  onTestFinished(() => server.stop());
  const get = (path, headers) => fetch(server.url + path, { headers });
  async function upload(body, headers) {
    const response = await fetch(`${server.url}courses`, { method: "POST", body, headers });
    return { status: response.status, ...(await response.json()) };
  }
  return { ...server, get, upload, listed: async () => (await get("courses")).json() };
}

test("an upload is named by its content, never listed, and played after a restart", async () => {
  const data = scratchFolder();
  const first = await serve("--data", data);
  const { status, id } = await first.upload(SAMPLE);
  expect(status).toBe(201);
  expect((await first.upload(`\ufeff${JSON.stringify(sampleFile(), null, "\t")}`)).id).toBe(id);
  expect((await first.upload(gzipSync(SAMPLE), { "Content-Encoding": "gzip" })).id).toBe(id);
  expect((await first.upload(sampleWith((hole) => hole.par++))).id).not.toBe(id);
  expect((await first.listed()).map(({ title }) => title)).toEqual(
    BUILT_IN_COURSES.map(({ title }) => title),
  );
  await first.stop();

  const second = await serve("--data", data);
  for (const encoding of ["gzip", "identity"]) {
    const response = await second.get(`courses/${id}`, { "Accept-Encoding": encoding });
    expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect(response.headers.get("cache-control")).toContain("immutable");
    expect(await response.json()).toEqual(readCourse(SAMPLE));
  }
  const { state, room } = await create(second.url, { name: "Ada", course: id });
  expect([state.courseId, state.ball.x]).toEqual([id, -40]);
  await room.leave();
});

test("the server checks a course itself, and says what is wrong", async () => {
  const { upload, get } = await serve();
  expect(await upload(sampleWith((hole) => (hole.cup = [0, 50])))).toEqual({
    status: 400,
    error: 'Hole 2 ("Everything"), cup: This is inside a wall.',
  });
  expect(await upload()).toMatchObject({ status: 400, error: expect.stringContaining("not valid JSON") });
  const tooBig = { status: 413, error: "A course is at most 1 MB." };
  expect(await upload(SAMPLE.padEnd(1_000_001))).toEqual(tooBig);
  expect(await upload(gzipSync(SAMPLE.padEnd(50e6)), { "Content-Encoding": "gzip" })).toEqual(tooBig);
  expect((await upload("not gzip", { "Content-Encoding": "gzip" })).status).toBe(400);

  for (const id of ["0".repeat(32), "..%2Fround", "__proto__"])
    expect((await get(`courses/${id}`)).status).toBe(404);
  expect(await (await get("course.schema.json")).json()).toEqual(courseSchema());
});

test("a long course is checked a hole at a time, in turn with others, and timers run in between", async () => {
  const store = await openSqliteStore(scratchFolder());
  const library = createLibrary(store);
  let timerRuns = 0;
  const timer = setInterval(() => timerRuns++, 1);
  const ended = [];
  const upload = (name, text) =>
    library.upload(Buffer.from(text)).then(
      () => ended.push(name),
      () => ended.push(`${name} refused`),
    );

  await Promise.all([
    upload("long", JSON.stringify(courseOf(Array(24).fill(sprawling(0.2))))),
    upload("wrong", "{"),
    upload("short", SAMPLE),
  ]);
  clearInterval(timer);
  await store.close();
  expect(ended).toEqual(["wrong refused", "short", "long"]);
  expect(timerRuns).toBeGreaterThanOrEqual(12);
});

test("a stored course gets the defaults that it lacks, under its id, and a damaged one is refused by name", async () => {
  const data = scratchFolder();
  const { url, get, output } = await serve("--data", data);
  const id = await uploadCourse(url, TAP_INS);
  const store = (text) => sql(data, "UPDATE entries SET value = ? WHERE kind = 'course'", text);

  store(gzipSync('{"holes":3}').toString("base64"));
  expect(await (await get(`courses/${id}`)).json()).toMatchObject({ code: REFUSALS.unreadable.code });
  await expect(create(url, { course: id })).rejects.toThrow(REFUSALS.unreadable.message);
  await expect.poll(output).toContain("cannot read a stored course");

  store(gzipSync(JSON.stringify(TAP_INS)).toString("base64"));
  expect(await (await get(`courses/${id}`)).json()).toEqual(readCourse(JSON.stringify(TAP_INS)));
  const ada = await create(url, { mode: "free", course: id });
  expect(ada.state.courseId).toBe(id);
  await tapIn(ada);
  await ada.room.leave();
});

test("the courses that are kept ready take no more memory than the cache's limit", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const used = () => {
    collect();
    return process.memoryUsage().heapUsed;
  };
  const store = await openSqliteStore(scratchFolder());
  onTestFinished(store.close);
  // The shortest corners take the most memory for their length. Each course has half a megabyte of them.
  const hole = { ...TAP_INS.holes[0], outline: Array(5000).fill([0, 1]) };
  const text = gzipSync(JSON.stringify({ ...TAP_INS, holes: Array(16).fill(hole) })).toString("base64");
  const library = createLibrary(store);

  const before = used();
  for (let id = 0; id < 7; id++) {
    await store.set(`course:${id}`, text, 600);
    await library.packed(`${id}`);
  }
  const taken = used() - before;
  expect(taken).toBeLessThan(CACHE_BYTES);
  expect(taken).toBeGreaterThan(CACHE_BYTES / 2);
  expect((await library.find("6")).course).toBe((await library.find("6")).course);
});

test("a course that was played is still found after the host has changed its file", async () => {
  const store = await openSqliteStore(scratchFolder());
  const before = createLibrary(store, [readCourse(SAMPLE)]);
  const { id } = before.listed.at(-1);
  await before.renew(id);

  const after = createLibrary(store, [readCourse(sampleWith((hole) => hole.par++))]);
  expect(after.listed.map((entry) => entry.id)).not.toContain(id);
  expect((await after.find(id)).course).toEqual(readCourse(SAMPLE));
  await store.close();
});

test("a course in play is found without the store", async () => {
  const playing = { course: readCourse(SAMPLE), courseId: "in-play" };
  const down = () => Promise.reject(new Error("The store is down."));
  const library = createLibrary({ get: down, set: down }, [], () => [playing]);
  expect((await library.find("in-play")).course).toBe(playing.course);
});

test("--courses offers a folder's courses, and names the file that it leaves out", async () => {
  const folder = scratchFolder();
  copyFileSync(fixturePath("course-v1.json"), join(folder, "Sampler.JSON"));
  writeFileSync(
    join(folder, "broken.json"),
    sampleWith((hole) => delete hole.par),
  );
  writeFileSync(join(folder, "notes.txt"), "not a course");
  const { listed, output, url } = await serve("--courses", folder);

  const offered = (await listed()).slice(BUILT_IN_COURSES.length);
  expect(offered).toMatchObject([{ title: "Café Sampler ⛳", holes: 2, par: 7 }]);
  await expect.poll(output).toMatch(/broken\.json.*par: It is missing/);
  expect(output()).not.toContain("notes.txt");
  const { state, room } = await create(url, { name: "Ada", course: offered[0].id });
  expect(state.ball.x).toBe(-40);
  await room.leave();

  await expect(spawnServer(["--courses", join(folder, "missing")])).rejects.toThrow(
    "--courses takes a folder",
  );
});

test.each([
  ["Dawn to Dusk", "ec24a9f0bccc366c5cd296b86c4b3cfa"],
  ["Meadow Nine", "7026fb4e4fb698fedcdd153598582207"],
  ["Dusk Nine", "0e757d0f7d8963652a769418ff841cc2"],
])("the first release's %s can still be played by its id", async (title, course) => {
  const { url, get } = await serve();
  expect((await (await get(`courses/${course}`)).json()).title).toBe(title);
  const { room, state } = await create(url, { course });
  room.send("roll", { x: 1, y: 0, force: 0.1 });
  await expect.poll(() => [state.courseId, state.strokes]).toEqual([course, 1]);
});
