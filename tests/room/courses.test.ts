import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createLibrary } from "@oneball/server/courses/library";
import { openFileStore } from "@oneball/server/store/files";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { readCourse } from "@oneball/shared/course/read";
import { courseSchema } from "@oneball/shared/course/schema";
import { expect, onTestFinished, test } from "vitest";
import { courseOf, sprawling } from "../../bench/courses/heavy.ts";
import { fixture, fixturePath, sampleFile, sampleWith } from "../support/courses.ts";
import { create } from "../support/players.ts";
import { scratchFolder, spawnServer } from "../support/server.ts";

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
  const store = await openFileStore(scratchFolder());
  const library = createLibrary(store);
  let beats = 0;
  const timer = setInterval(() => beats++, 1);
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
  expect(beats).toBeGreaterThanOrEqual(12);
});

test("rooms share a course, and large courses are let in only up to a limit", async () => {
  const store = await openFileStore(scratchFolder());
  const inPlay = [];
  const library = createLibrary(store, [], () => inPlay);
  const titled = (title, hint) => {
    const course = readCourse(SAMPLE);
    // `add` takes a course on trust, so one long text can stand for a megabyte of walls.
    return library.add({ ...course, title, holes: [{ ...course.holes[0], hint }] });
  };
  const large = "x".repeat(990_000);
  for (let count = 0; count < 20; count++) inPlay.push(await library.find(await titled(`${count}`, large)));

  await expect(library.find(await titled("One more", large))).rejects.toThrow("20 MB of large courses");
  expect((await library.find(inPlay[0].courseId)).course).toBe(inPlay[0].course);
  expect(await library.find(await titled("Small", ""))).toBeDefined();
  inPlay.pop();
  expect(await library.find(await titled("One more", large))).toBeDefined();
  await store.close();
});

test("a course that was played is still found after the host has changed its file", async () => {
  const store = await openFileStore(scratchFolder());
  const before = createLibrary(store, [readCourse(SAMPLE)]);
  const { id } = before.listed.at(-1);
  await before.find(id);
  const { courseId } = before.standard;
  await expect.poll(() => store.get(`course:${courseId}`)).toBeDefined();

  const after = createLibrary(store, [readCourse(sampleWith((hole) => hole.par++))]);
  expect(after.listed.map((entry) => entry.id)).not.toContain(id);
  await expect.poll(async () => (await after.find(id))?.course).toEqual(readCourse(SAMPLE));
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
