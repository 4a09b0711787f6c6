import { connect } from "node:net";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { limitedCommand } from "../support/limited.ts";
import * as malformed from "../support/malformed.ts";
import { create, matchmake } from "../support/players.ts";
import { spawnServer } from "../support/server.ts";
import { FRAME, joinedSocket, messageFrame, openSocket } from "../support/sockets.ts";

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { numRuns, seed: 2567 });

/** Each job claims an address of its own, so that it reaches the parsers and is not turned away before. */
const addressOf = (job) => ({ "x-forwarded-for": `2001:db8:${job.toString(16)}::1` });

async function stormOf({ url, port }) {
  const newSeat = (headers) => matchmake(url, "create/game", {}, headers);
  const messages = await sample(malformed.malformedMessage, 95_000);
  const jobs = [];

  for (let first = 0; first < messages.length; first += 100) {
    jobs.push(async (headers) => {
      const { socket, closed } = await joinedSocket(url, await newSeat(headers), headers);
      for (const message of messages.slice(first, first + 100)) socket.send(message);
      socket.send(Buffer.of(FRAME.leave));
      // 4000 answers the leave. 4002 is for a message that could not be decoded.
      expect([4000, 4002]).toContain((await closed).code);
    });
  }
  const { code } = await create(url);
  for (const frame of await sample(malformed.malformedFrame, 1000)) {
    jobs.push(async (headers) => {
      const { socket, closed } = await openSocket(
        url,
        await matchmake(url, `joinById/${code}`, {}, headers),
        headers,
      );
      socket._socket.end(frame);
      await closed;
    });
  }
  for (const { path, body } of await sample(malformed.malformedMatchmaking, 3000)) {
    jobs.push(async (headers) => expect((await matchmake(url, path, body, headers)).status).toBe(400));
  }
  for (const request of await sample(malformed.malformedRequest, 1000)) {
    jobs.push(
      () =>
        new Promise((closed) =>
          connect(port, "127.0.0.1")
            .on("error", () => {})
            .on("close", closed)
            .end(request)
            .resume(),
        ),
    );
  }

  // Floods: a megabyte of small frames at once. Then joins that stop at the reservation, or at the handshake.
  const cursor = messageFrame("cursor", [0x80]);
  const flood = Buffer.alloc(15 * 70_000, Buffer.from([0x82, 0x80 + cursor.length, 0, 0, 0, 0, ...cursor]));
  for (let count = 0; count < 20; count++) {
    jobs.push(async (headers) => {
      const { socket, closed } = await joinedSocket(url, await newSeat(headers), headers);
      socket._socket.write(flood);
      expect((await closed).code).toBe(REFUSALS.flooding.code);
    });
    jobs.push(newSeat, newSeat, async (headers) => openSocket(url, await newSeat(headers), headers));
  }
  const [shuffled] = await sample(fc.shuffledSubarray(jobs, { minLength: jobs.length }), 1);
  return shuffled;
}

/** Putts round the practice green, and checks each resting place against the same putts with no server. */
async function playExactly({ room, state }, until) {
  const world = createWorld({ course: PRACTICE_COURSE, courseId: "", mode: "practice" });
  step(world, [{ type: "join", seat: 0, bot: false }]);
  let putts = 0;
  for (; !until(); putts++) {
    const roll = { x: putts % 2 ? 1 : -1, y: (putts % 3) - 1, force: 0.1 };
    room.send("roll", roll);
    step(world, [{ type: "roll", seat: 0, ...roll }]);
    while (world.phase === "rolling") step(world, []);
    await expect.poll(() => state.ball.toJSON()).toEqual(world.ball);
  }
  return putts;
}

test("100,000 malformed inputs, floods and half-open joins leave a room beside them exact", async ({
  task,
}) => {
  const command = limitedCommand({ heapMegabytes: 128, openFiles: 1024 });
  const server = await spawnServer(["--trust-proxy", "loopback", "--log-level", "warn"], { command });
  onTestFinished(() => server.stop("SIGKILL"));
  const jobs = await stormOf(server);

  const healthy = await create(server.url, { mode: "practice" });
  const quiet = server.output();
  const start = { tick: healthy.state.tick, time: performance.now() };
  let last = start;
  healthy.room.onStateChange(({ tick }) => {
    last = { tick, time: performance.now() };
  });

  let next = 0;
  const worker = async () => {
    while (next < jobs.length) await jobs[next++](addressOf(next));
  };
  const [putts] = await Promise.all([
    playExactly(healthy, () => next === jobs.length),
    ...Array.from({ length: 12 }, worker),
  ]);

  const ticksPerSecond = (1000 * (last.tick - start.tick)) / (last.time - start.time);
  // For `./run bench storm`, which holds the rate to its target.
  Object.assign(task.meta, { putts, ticksPerSecond });
  expect(putts).toBeGreaterThan(0);
  expect(server.output()).toBe(quiet);
  expect(await server.stop()).toBe(0);
});
