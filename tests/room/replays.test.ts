import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { dailyCourse } from "@oneball/shared/daily/daily";
import { buildTrack } from "@oneball/shared/replay/build-track";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { finish } from "@oneball/shared/tasks/run";
import { matchMaker } from "colyseus";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { create, finishHole, join, settled } from "../support/players.ts";
import { botMatch, FAIR } from "../support/recordings.ts";
import { ONEBALL, scratchFolder, startTestServer } from "../support/server.ts";

let url = "";
beforeAll(async () => {
  const server = await startTestServer();
  url = server.url;
  return server.stop;
});

const get = async (path) => (await fetch(new URL(path, url))).json();

test("a room gives its last hole to the member who asks, and to nobody else", async () => {
  const ada = await create(url, { name: "Ada", mode: "free" });
  const bo = await join(url, ada.code, { name: "Bo" });
  const stranger = await create(url, { name: "Cy", mode: "free" });
  expect(await ada.room.request("replay")).toBeNull();

  bo.room.send("cursor", { x: 12.3456, y: -7.891, aim: [0.123456, -1.7] });
  ada.room.send("addBot");
  await settled(bo);
  await finishHole(ada);
  const recording = await bo.room.request("replay");
  expect(await bo.room.request("replay")).toBe("tooSoon");
  expect(await ada.room.request("replay")).toEqual(recording);
  expect(await stranger.room.request("replay")).toBeNull();

  const replay = finish(buildTrack(recording, await get(`courses/${recording.courseId}`)));
  expect(replay.track.pucks.map(({ name }) => name)).toEqual(["Ada", "Bo", "Bot 1"]);
  expect(verifyReplay(replay).world.strokes).toBe(ada.state.card[0].strokes);
});

test("a recording of several pages comes over the socket whole", async () => {
  const ada = await create(url, { name: "Ada", mode: "free" });
  const { recorder } = matchMaker.getLocalRoomById(ada.code).game.match;
  const steering = setInterval(() => {
    const angle = performance.now() / 20;
    ada.room.send("cursor", { x: 90 * Math.cos(angle), y: 90, aim: [Math.cos(angle), Math.sin(angle)] });
  }, 25);
  onTestFinished(() => clearInterval(steering));
  await expect.poll(() => recorder.segments[0].tape.pages.length).toBeGreaterThan(1);
  clearInterval(steering);
  await finishHole(ada);

  const recording = await ada.room.request("replay");
  expect(recording.reels[0].tape.pages.length).toBeGreaterThan(1);
  const replay = finish(buildTrack(recording, await get(`courses/${recording.courseId}`)));
  expect(verifyReplay(replay).world.strokes).toBe(ada.state.card[0].strokes);
});

test("the daily hole is today's, the same as anywhere else, and a room can play it", async () => {
  const dates = [new Date().toISOString().slice(0, 10)];
  const [daily, again] = await Promise.all([get("daily"), get("daily")]);
  dates.push(new Date().toISOString().slice(0, 10));
  expect(dates).toContain(daily.date);
  expect(again).toEqual(daily);

  const course = finish(dailyCourse(daily.date));
  expect(await get(`courses/${daily.id}`)).toEqual(JSON.parse(JSON.stringify(course)));
  expect(daily.par).toBe(course.holes[0].par);
  expect((await create(url, { course: daily.id })).state.courseId).toBe(daily.id);
});

test("`oneball verify` prints the score, or the first difference, or why it cannot read the file", () => {
  const folder = scratchFolder();
  const verify = (value) => {
    if (value) writeFileSync(joinPath(folder, "hole.json"), JSON.stringify(value));
    const [program, ...args] = ONEBALL;
    return spawnSync(program, [...args, "verify", "hole.json"], { cwd: folder, encoding: "utf8" });
  };
  const says = (text) => expect.stringContaining(text);
  expect(verify()).toMatchObject({ status: 2, stderr: says("hole.json: It cannot be read.") });
  expect(verify(FAIR)).toMatchObject({ status: 2, stderr: says("This is a course, not a replay.") });

  const replay = structuredClone(botMatch().replay());
  replay.course.title = "\u001b[2JThe fair";
  const sound = verify(replay);
  expect(sound).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(`Sunk in ${replay.result.strokes} strokes?\\.`),
  });
  expect(sound.stdout).not.toContain("\u001b[2J");

  replay.match.checkpoints[1][1] = "00000000";
  expect(verify(replay)).toMatchObject({ status: 1, stdout: says("At 0:05.0 (tick 300): Checkpoint 2 of") });
});
