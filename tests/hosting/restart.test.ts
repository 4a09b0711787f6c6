import { copyFileSync, readdirSync, utimesSync } from "node:fs";
import { connect } from "node:net";
import { join as joinPath } from "node:path";
import { REFUSALS } from "@oneball/shared/protocol/refusals";
import { expect, test } from "vitest";
import { as, create, dropLink, finishHole, join, matchmake, tokenOf } from "../support/players.ts";
import { scratchFolder, spawnServer, uploadCourse } from "../support/server.ts";
import { joinedSocket, openSocket } from "../support/sockets.ts";
import { entries, savedRounds, serveData as serve, sql, TAP_INS, tapIn } from "../support/store.ts";

const savedText = (data) => entries(data, "round").map(({ value }) => value);
const hoursLeft = (data) =>
  entries(data, "round").map(({ expires }) => Math.round((expires - Date.now()) / 3600_000));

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

test("a team that all left can come back to its card, until the round expires 30 days later", async () => {
  const data = scratchFolder();
  const server = await serve(data);
  const { url } = server;
  const ada = await create(url, { mode: "free" });
  await finishHole(ada);
  const { strokes } = ada.state.card[0];
  await ada.room.leave();
  await expect.poll(() => savedRounds(data)).toMatchObject([{ members: [] }]);

  const bo = await join(url, ada.code);
  expect(bo.state.toJSON()).toMatchObject({ hole: 1, host: bo.id, card: [{ strokes, putters: 1 }] });
  await server.stop();

  expect(hoursLeft(data)).toEqual([30 * 24]);
  const later = await serve(data, { daysAhead: 30.01 });
  expect((await matchmake(later.url, `joinById/${ada.code}`)).code).toBe(REFUSALS.noRoom.code);
});

test("a link that was never played works for 30 days after each use, with its course", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  const course = await uploadCourse(first.url, TAP_INS);
  const { code, room } = await create(first.url, { course });
  await room.leave();
  await first.stop();

  for (const daysAhead of [29.9, 59.8]) {
    const server = await serve(data, { daysAhead });
    const visitor = await join(server.url, code);
    expect(visitor.state.courseId).toBe(course);
    await visitor.room.leave();
    await server.stop();
  }
});

test("a lock lasts as long as its round, and lets back those who were behind it, even if they all left", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  const ada = await create(first.url, {
    ...as("Ada"),
    mode: "free",
    course: await uploadCourse(first.url, TAP_INS),
  });
  ada.room.send("lock", { locked: true });
  await tapIn(ada);
  await ada.room.leave();
  await first.stop();

  const { url } = await serve(data, { daysAhead: 29.9 });
  await expect(join(url, ada.code, as("Stranger"))).rejects.toMatchObject(REFUSALS.locked);
  const back = await join(url, ada.code, as("Ada"));
  expect(back.state.toJSON()).toMatchObject({ locked: true, hole: 1, host: back.id });
});

test("a saved round that cannot be read is logged, refused by name and left as it is", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  const ada = await create(first.url, as("Ada"));
  await first.stop();
  const [round] = savedRounds(data);
  expect(round.version).toBe(1);

  const { url, output } = await serve(data);
  for (const [text, why] of [
    [JSON.stringify(round).slice(0, -20), "not valid JSON"],
    [JSON.stringify({ ...round, card: 3 }), "card: "],
    [JSON.stringify({ ...round, version: 2 }), "version 2, which needs a newer Oneball"],
  ]) {
    sql(data, "UPDATE entries SET value = ? WHERE kind = 'round'", text);
    expect((await matchmake(url, `joinById/${ada.code}`)).code).toBe(REFUSALS.unreadable.code);
    await expect.poll(output).toMatch(new RegExp(`${why}.*cannot read a saved round`));
    expect(savedText(data)).toEqual([text]);
  }
  expect(output()).not.toMatch(new RegExp(`${ada.code}|Ada`));
  expect((await create(url)).state.players.size).toBe(1);
});

test.each(["SIGTERM", "SIGKILL"])(
  "after %s, a copy of the folder with other file times plays on",
  async (signal) => {
    const [data, copy] = [scratchFolder(), scratchFolder()];
    const first = await serve(data);
    const course = await uploadCourse(first.url, TAP_INS);
    const ada = await create(first.url, { ...as("Ada"), mode: "free", course });
    await tapIn(ada);
    await expect.poll(() => ada.state.unsaved).toBe(false);
    await first.stop(signal);
    for (const name of readdirSync(data)) {
      copyFileSync(joinPath(data, name), joinPath(copy, name));
      utimesSync(joinPath(copy, name), 0, 0);
    }

    const { room, state } = await join((await serve(copy)).url, ada.code, as("Ada"));
    expect([state.courseId, state.card.length]).toEqual([course, 1]);
    await tapIn({ room, state });
  },
);

test("a second server on a folder is refused with the reason, and the first plays on", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  await expect(spawnServer(["--data", data])).rejects.toThrow(`Another server is using ${data}: stop it`);
  await create(first.url, as("Ada"));
  await expect.poll(() => savedRounds(data)).toHaveLength(1);
  expect(first.output()).not.toContain("ExperimentalWarning");
});
