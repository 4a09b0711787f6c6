import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join as joinPath } from "node:path";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, onTestFinished, test } from "vitest";
import { as, create, dropLink, finishHole, join, matchmake, tokenOf } from "../support/players.ts";
import { root, scratchFolder, spawnServer } from "../support/server.ts";
import { joinedSocket, openSocket } from "../support/sockets.ts";

async function serve(data) {
  const server = await spawnServer(["--data", data]);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

const savedFiles = (data) => readdirSync(data).filter((name) => /^round-\w+$/.test(name));
const savedText = (data) => savedFiles(data).map((name) => readFileSync(joinPath(data, name), "utf8"));

function rewriteSaved(data, change) {
  const file = joinPath(data, savedFiles(data)[0]);
  const { mtime } = statSync(file);
  writeFileSync(file, change(readFileSync(file, "utf8")));
  utimesSync(file, mtime, mtime);
}

test.each(["SIGTERM", "SIGKILL"])(
  "after %s, the same code resumes the round with its card and seats",
  async (signal) => {
    const data = scratchFolder();
    const first = await serve(data);
    const ada = await create(first.url, { ...as("Ada"), mode: "free" });
    const bo = await join(first.url, ada.code, as("Bo"));
    await finishHole(bo);
    ada.room.send("lock", { locked: true });
    await expect.poll(() => savedText(data).join()).toContain('"locked":true');
    expect(savedText(data).join()).not.toContain(tokenOf("Bo"));
    const card = bo.state.card.toJSON();
    const { putts, colour } = bo.state.players.get(bo.id);
    expect(putts).toBeGreaterThan(0);
    await first.stop(signal);

    const { url } = await serve(data);
    await expect(join(url, ada.code, as("Stranger"))).rejects.toMatchObject(REFUSALS.locked);
    const [boAgain, adaAgain] = await Promise.all([
      join(url, ada.code.toLowerCase(), { ...as("Bo"), card: [] }),
      join(url, ada.code, as("Ada")),
    ]);
    await expect.poll(() => boAgain.state.host).toBe(adaAgain.id);
    expect(boAgain.state.toJSON()).toMatchObject({
      mode: "free",
      hole: 1,
      strokes: 0,
      phase: "aiming",
      card,
    });
    expect(boAgain.state.players.size).toBe(2);
    expect(boAgain.state.players.get(boAgain.id)).toMatchObject({ name: "Bo", seat: 1, putts, colour });

    boAgain.room.send("roll", { x: 1, y: 0, force: 0.1 });
    await expect.poll(() => adaAgain.state.strokes).toBe(1);
  },
);

test("a shutdown tells the players, and waits for no held or reserved seat, deaf socket or unfinished request", async () => {
  const server = await serve(scratchFolder());
  const { url } = server;
  const ada = await create(url, as("Ada"));
  await dropLink(await join(url, ada.code, as("Bo")));
  await matchmake(url, "create/game");
  await openSocket(url, await matchmake(url, `joinById/${ada.code}`));
  const deaf = await joinedSocket(url, await matchmake(url, `joinById/${ada.code}`));
  deaf.socket.pause();
  await matchmake(url, `joinById/${ada.code}`);
  const unfinished = connect(server.port, "127.0.0.1").on("error", () => {});
  unfinished.write("POST /matchmake/create/game HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{");

  const exited = server.stop();
  expect(await ada.closed).toEqual({ code: REFUSALS.restarting.code, reason: REFUSALS.restarting.message });
  await expect(create(url)).rejects.toThrow();
  expect(await exited).toBe(0);
  // This is logged only when the shutdown ran to its end, and not into its deadline.
  expect(server.output()).toContain('"msg":"stopped"');
  expect(server.output()).not.toMatch(/"level":"(warn|error)"/);
});

test("a team that all left can come back to its card, until the round expires a day later", async () => {
  const data = scratchFolder();
  const server = await serve(data);
  const { url } = server;
  const unplayed = await create(url);
  const ada = await create(url, { mode: "free" });
  await finishHole(ada);
  const { strokes } = ada.state.card[0];
  await Promise.all([ada.room.leave(), unplayed.room.leave()]);
  await expect.poll(() => savedFiles(data).length).toBe(1);
  expect((await matchmake(url, `joinById/${unplayed.code}`)).status).toBe(522);

  const bo = await join(url, ada.code);
  expect(bo.state.toJSON()).toMatchObject({ hole: 1, host: bo.id, card: [{ strokes, putters: 0 }] });
  await server.stop();

  const file = joinPath(data, savedFiles(data)[0]);
  expect(Math.round((statSync(file).mtimeMs - Date.now()) / 3600_000)).toBe(24);
  utimesSync(file, new Date(), new Date());
  expect((await matchmake((await serve(data)).url, `joinById/${ada.code}`)).status).toBe(522);
  expect(savedFiles(data)).toEqual([]);
});

test("an invitation outlasts its sender by an hour, even if no hole was finished", async () => {
  const data = scratchFolder();
  const { url } = await serve(data);
  const ada = await create(url, { ...as("Ada"), mode: "practice" });
  await ada.room.leave();
  const hoursLeft = (name) => Math.round((statSync(joinPath(data, name)).mtimeMs - Date.now()) / 3600_000);
  await expect.poll(() => savedFiles(data).map(hoursLeft)).toEqual([1]);
  expect((await join(url, ada.code)).state.mode).toBe("practice");
});

test("a round that was saved locked opens to anyone once its seats would no longer be held", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  const ada = await create(first.url, as("Ada"));
  ada.room.send("lock", { locked: true });
  await expect.poll(() => ada.state.locked).toBe(true);
  await first.stop();
  rewriteSaved(data, (text) => JSON.stringify({ ...JSON.parse(text), savedAt: Date.now() - 600_000 }));

  expect((await join((await serve(data)).url, ada.code)).state.locked).toBe(false);
});

test("a damaged saved round is taken for no round, and harms nothing", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  const ada = await create(first.url, as("Ada"));
  await first.stop();
  rewriteSaved(data, (text) => text.slice(0, 40));

  const { url } = await serve(data);
  await expect(join(url, ada.code, as("Ada"))).rejects.toThrow(REFUSALS.noRoom.message);
  expect((await create(url)).state.players.size).toBe(1);
});

test("a data folder that the first release wrote resumes its round, on its uploaded course", async () => {
  const { code, files } = JSON.parse(readFileSync(joinPath(root, "tests/fixtures/data-v1.json"), "utf8"));
  const data = scratchFolder();
  const expires = new Date(Date.now() + 3600_000);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(joinPath(data, name), text);
    utimesSync(joinPath(data, name), expires, expires);
  }

  const { url } = await serve(data);
  const { state } = await join(url, code, as("Bo"));
  expect(state.toJSON()).toMatchObject({
    mode: "free",
    hole: 1,
    card: [{ strokes: 9, sankBy: -1, putters: 2, helpers: 0 }],
  });
  expect([...state.players.values()].map((player) => player.toJSON())).toMatchObject([
    { name: "Ada", seat: 0, connected: false },
    { name: "Bo", seat: 1, connected: true, putts: 9 },
    { name: "Bot 1", seat: 2, bot: true },
  ]);
  expect((await (await fetch(`${url}courses/${state.courseId}`)).json()).title).toBe("The fair");
});
