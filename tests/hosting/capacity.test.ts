// A real process, with little memory or few open files, is filled to the brim.
import { once } from "node:events";
import { connect } from "node:net";
import { connectionsWithin } from "@oneball/server/limits/open-files";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test } from "vitest";
import { courseOf, sprawling } from "../../bench/courses/heavy.ts";
import { limitedCommand } from "../support/limited.ts";
import { as, create, finishHole, join, matchmake } from "../support/players.ts";
import { spawnServer, uploadCourse } from "../support/server.ts";
import { joinedSocket } from "../support/sockets.ts";

const NO_MEMORY = { code: REFUSALS.serverFull.code, error: expect.stringContaining("no memory left") };

const logOf = (server) => server.output().match(/^\{.*/gm) ?? [];

async function serve(limits) {
  const server = await spawnServer(["--log-level", "warn"], { command: limitedCommand(limits) });
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

test("with its memory full, a server refuses to create, start or resume by name, and plays on into a large hole", async () => {
  const server = await serve({ heapMegabytes: 96, openFiles: 1024 });
  const { url } = server;
  const small = {
    name: "Small",
    par: 1,
    tee: [0, 0],
    cup: [100, 0],
    outline: [
      [-50, 0, 1],
      [150, 0, 1],
    ],
  };
  const upload = (title) => uploadCourse(url, { ...courseOf([small, sprawling()]), title });

  const away = await create(url, { ...as("Ada"), mode: "free", course: await upload("Saved") });
  await finishHole(away);
  await away.room.leave();
  const usual = await create(url);

  const playing = [];
  let course = "";
  for (;;) {
    course = await upload(`Large ${playing.length}`);
    const player = await create(url, { mode: "free", course }).catch(() => undefined);
    if (!player) break;
    player.room.send("addBot");
    playing.push(player);
  }
  expect(playing.length).toBeGreaterThan(1);
  expect(await matchmake(url, "create/game", { course })).toMatchObject(NO_MEMORY);
  expect(await matchmake(url, `joinById/${away.code}`, as("Ada"))).toMatchObject(NO_MEMORY);
  const { courseId } = usual.state;
  usual.room.send("start", { course });
  await expect
    .poll(() => usual.heard)
    .toContainEqual({ type: "refused", message: { code: NO_MEMORY.code, message: NO_MEMORY.error } });
  expect(usual.state.courseId).toBe(courseId);

  for (const { room } of playing) room.send("giveUp");
  await expect.poll(() => playing.every(({ state }) => state.hole === 1)).toBe(true);
  for (const { room } of playing) room.send("roll", { x: 1, y: 1, force: 0.3 });
  await expect
    .poll(() => playing.every(({ state }) => state.strokes > 0 && state.phase === "aiming"))
    .toBe(true);

  await playing[0].room.leave();
  await expect.poll(async () => (await matchmake(url, `joinById/${away.code}`, as("Ada"))).status).toBe(200);
  expect((await join(url, away.code, as("Ada"))).state.card).toHaveLength(1);
  expect(logOf(server)).toEqual([]);
  expect(await server.stop()).toBe(0);
});

test("with few open files, idle connections give way, and a full server still answers and saves", async () => {
  const openFiles = 256;
  const server = await serve({ heapMegabytes: 256, openFiles });
  const { url, port } = server;
  const ada = await create(url, { ...as("Ada"), mode: "free" });
  for (let players = 1; players < connectionsWithin(openFiles); players++)
    await joinedSocket(url, await matchmake(url, `joinById/${ada.code}`));
  expect(await matchmake(url, "create/game")).toMatchObject({
    code: REFUSALS.serverFull.code,
    error: expect.stringContaining(`${connectionsWithin(openFiles)} connections`),
  });

  for (let visit = 0; visit < 2 * openFiles; visit++) {
    const socket = connect(port, "127.0.0.1");
    onTestFinished(() => void socket.destroy());
    socket.write("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n");
    const [answer] = await Promise.race([once(socket, "data"), once(socket, "close")]);
    expect(String(answer)).toContain("200 OK");
  }
  await finishHole(ada);
  expect(logOf(server)).toEqual([
    expect.stringContaining("the limit on open files lowers --max-connections"),
  ]);
  expect(await server.stop()).toBe(0);
});
