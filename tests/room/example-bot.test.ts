import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { box, courseWith } from "../support/green.ts";
import { create } from "../support/players.ts";
import { root, scratchFolder, startTestServer, uploadCourse } from "../support/server.ts";

const example = join(root, "examples/bot");
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** Too long for one putt and one touch, so the bot gets a turn. */
const LAWN = { tee: [-100, 0], cup: [100, 0], outline: box(-130, -60, 160, 60) };

let server: Awaited<ReturnType<typeof startTestServer>>;
let course: string;
beforeAll(async () => {
  server = await startTestServer();
  course = await uploadCourse(server.url, courseWith(LAWN, LAWN, LAWN));
});
afterAll(() => server.stop());

/** Runs a copy of the bot outside the project, where the Colyseus client is all that it can import. */
function runBot(code: string) {
  const folder = scratchFolder();
  for (const name of ["bot.js", "package.json"]) copyFileSync(join(example, name), join(folder, name));
  mkdirSync(join(folder, "node_modules/@colyseus"), { recursive: true });
  const sdk = realpathSync(join(root, "tests/node_modules/colyseus.js"));
  symlinkSync(sdk, join(folder, "node_modules/@colyseus/sdk"), "junction");

  const child = spawn(process.execPath, ["bot.js", code, server.url], { cwd: folder });
  onTestFinished(() => void child.kill("SIGKILL"));
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  return { child, ended: once(child, "close").then(([status]) => ({ status, errors })) };
}

test("the example bot is under 80 lines, and installs only the client that it is tested with", () => {
  expect(read(example, "bot.js").trimEnd().split("\n").length).toBeLessThan(80);
  const tested = JSON.parse(read(root, "tests/package.json")).devDependencies["colyseus.js"];
  const installed = Object.entries(JSON.parse(read(example, "package.json")).dependencies);
  expect(installed.map(([name, range]) => `npm:${name}@${range}`)).toEqual([tested]);
});

test("it joins by code, putts, touches the ball, finishes the hole and leaves", async () => {
  const { room, state, code, id } = await create(server.url, { name: "Ada", course });
  const { child, ended } = runBot(code);
  const bot = () => [...state.players.values()].find(({ name }) => name === "Example bot");
  await expect.poll(bot).toBeDefined();

  // Ada leaves every putt short. On a bare green, only a touch earns an assist.
  room.onStateChange(({ phase, turn, ball }) => {
    if (phase === "aiming" && turn === id) room.send("roll", { x: 100 - ball.x, y: -ball.y, force: 0.5 });
  });
  const bit = 1 << bot().seat;
  const played = () =>
    [...state.card].some(({ putters, helpers, sankBy }) => putters & helpers & bit && sankBy >= 0);
  await expect.poll(played, { timeout: 150_000 }).toBe(true);

  child.kill("SIGINT");
  expect(await ended).toEqual({ status: 0, errors: "" });
  await expect.poll(bot).toBeUndefined();
}, 180_000);

test("it says why it cannot join", async () => {
  const { ended } = runBot("NOROOM");
  expect(await ended).toEqual({
    status: 1,
    errors: expect.stringMatching(/^Could not join NOROOM at \S+: .+\n$/),
  });
});
