import { connect } from "@oneball/client/net/connect";
import { expect, onTestFinished, test } from "vitest";
import { screenshot } from "../support/browser.ts";
import { sharedGame } from "../support/game.ts";
import { confirmed, drawBack, host, inGame, putt, reload, startHole, until } from "../support/play.ts";
import { tokenOf } from "../support/players.ts";
import { slowProxy } from "../support/slow-proxy.ts";

const game = sharedGame();

async function hostThrough(line) {
  const proxy = await slowProxy(game.url, line);
  const page = await host({ ...game, url: proxy.url }, { viewport: { width: 480, height: 320 } });
  return { proxy, page };
}

/** A second player, beside the server, whose cursor swings about this spot. */
async function addHelper(page, x, y) {
  const { code } = await confirmed(page);
  const helper = connect({ name: "Bo", code }, { url: game.url, token: async () => tokenOf("Bo") });
  const swing = setInterval(() => {
    const angle = performance.now() / 200;
    helper.steer({ x: x + 7 * Math.cos(angle), y: y + 7 * Math.sin(angle) });
  }, 16);
  onTestFinished(() => {
    clearInterval(swing);
    helper.leave();
  });
  await until(page, ({ world }) => world.players[1]?.steering);
  return helper;
}

/** Keeps each frame that the page draws, with what the hand did since the one before. */
function filmFrames(page) {
  return page.evaluate(() => {
    const { session } = window.oneball;
    const { steer, roll, frame } = session;
    let did = {};
    window.recorded = [];
    session.steer = (cursor) => {
      did.cursor = cursor;
      steer(cursor);
    };
    session.roll = (putt) => {
      did.roll = putt;
      roll(putt);
    };
    session.frame = (now) => {
      const drawn = frame(now);
      const { ball, phase, players } = drawn.world;
      const server = session.confirmed().world;
      const corrections = session.figures().correctionsPerSecond;
      window.recorded.push({
        ...did,
        ball,
        phase,
        me: players[0],
        events: drawn.events,
        heard: server.tick,
        corrections,
      });
      did = {};
      return drawn;
    };
  });
}

const takeFrames = (page) => page.evaluate(() => window.recorded.splice(0));

/** One putt along the x axis from a fresh tee, filmed until the ball rests. */
async function recordPutt(page, hole, power) {
  await startHole(page, { tee: [-60, 0], cup: [70, 50], ...hole }, "free");
  await expect.poll(() => page.evaluate(() => window.oneball.session.figures().correctionsPerSecond)).toBe(0);
  await takeFrames(page);
  await drawBack(page, { x: 1, y: 0 }, power);
  await expect.poll(() => page.evaluate(() => window.recorded.some(({ cursor }) => cursor?.aim))).toBe(true);
  await page.mouse.up();
  const struck = (await until(page, ({ world }) => world.phase === "rolling")).world.phaseTick;
  await until(page, ({ world }) => world.phase !== "rolling");
  const frames = await takeFrames(page);
  return { frames, struck, events: frames.flatMap(({ events }) => events) };
}

test.each([0, 50, 150, 250])(
  "at %i ms my cursor, aim and putt are in the next frame, and a putt through a windmill is never corrected",
  async (roundTripMs) => {
    const { page } = await hostThrough({ roundTripMs, jitterMs: 5, loss: 0.005 });
    await addHelper(page, 0, 90);
    await filmFrames(page);
    const orbiters = [{ kind: "windmill", at: [-20, 10], radius: 22, blades: 6, degreesPerTick: 3 }];

    // A putt that a stall or a busy machine made late, or that missed every blade, shows nothing.
    for (;;) {
      const { frames, struck, events } = await recordPutt(page, { orbiters }, 0.6);
      for (const { cursor, me } of frames.filter(({ cursor }) => cursor?.aim)) {
        expect(Math.hypot(cursor.x - me.spring.targetX, cursor.y - me.spring.targetY)).toBeLessThan(0.1);
        expect(Math.hypot(cursor.aim[0] - me.aimX, cursor.aim[1] - me.aimY)).toBeLessThan(0.001);
      }
      const first = frames.find(({ roll }) => roll);
      expect(first.phase).toBe("rolling");
      expect(first.ball.x).toBeGreaterThan(-60);

      const onTime = events.find(({ kind }) => kind === "putt").tick === struck;
      if (!onTime || !events.some(({ kind }) => kind === "mover")) continue;
      expect(frames.filter(({ corrections }) => corrections > 0)).toEqual([]);
      break;
    }
    expect(page.errors).toEqual([]);
  },
);

test("at 150 ms another's touch is drawn before the server tells of it, and both end with one ball", async () => {
  const { page } = await hostThrough({ roundTripMs: 150, jitterMs: 5, loss: 0.005 });
  const helper = await addHelper(page, -15, 0);
  await filmFrames(page);
  await page.keyboard.press("n");
  for (let foreseen = false; !foreseen; ) {
    const { frames } = await recordPutt(page, {}, 0.5);
    foreseen = frames.some(({ events, heard }) =>
      events.some(({ kind, seat, tick }) => kind === "touch" && seat === 1 && tick > heard),
    );
  }
  await screenshot(page, "network-overlay");
  await expect.poll(async () => (await takeFrames(page)).at(-1)?.ball).toEqual(helper.confirmed().world.ball);
  expect(Number.parseInt(await page.locator(".network dd").first().textContent(), 10)).toBeGreaterThan(145);
});

test("a silent link, a sleeping phone and a reload each come back to the seat, and a duplicated tab takes another", async () => {
  const { proxy, page } = await hostThrough({ roundTripMs: 50 });
  await putt(page, { x: 1, y: 0 }, 0.1);
  async function expectBack(from: string) {
    await inGame(page);
    const { seat, names, world } = await until(page, ({ sessionId }) => sessionId !== from);
    expect({ seat, names, putts: world.players[0].putts }).toEqual({ seat: 0, names: ["Ada"], putts: 1 });
    return (await confirmed(page)).sessionId;
  }
  let { sessionId } = await confirmed(page);

  proxy.silence();
  await page.getByText("Connection lost").waitFor();
  await screenshot(page, "network-lost");
  proxy.mend();
  sessionId = await expectBack(sessionId);

  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
  proxy.cut();
  await devTools.send("Page.setWebLifecycleState", { state: "active" });
  sessionId = await expectBack(sessionId);

  await reload(page);
  sessionId = await expectBack(sessionId);

  // Like "Duplicate tab", this copies sessionStorage.
  const [twin] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await inGame(twin);
  expect((await confirmed(twin)).seat).toBe(1);
  expect(await until(page, ({ names }) => names.length === 2)).toMatchObject({ seat: 0, sessionId });
});

test("a page that comes back to a newer server says so, and a reload has its seat", async () => {
  const { proxy, page } = await hostThrough({});
  await page.route("**/matchmake/**", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), build: "newer" } });
  });
  proxy.cut();
  await page.getByRole("alert").getByText("There is a new version").waitFor();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await inGame(page);
  expect(await confirmed(page)).toMatchObject({ seat: 0, names: ["Ada"] });
});
