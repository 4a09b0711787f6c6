import { join } from "node:path";
import { downloadFile } from "@oneball/client/ui/download";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { buildClient, screenshot } from "../support/browser.ts";
import { launchFirefox } from "../support/engines/firefox.ts";
import { type EnginePage, VIEWPORT } from "../support/engines/page.ts";
import { aimAtCup, click, confirmed, until } from "../support/engines/play.ts";
import { launchWebKit } from "../support/engines/webkit.ts";
import { skipDrawing, spaceFrames } from "../support/frames.ts";
import { launchTestBrowser, PICTURED } from "../support/game.ts";
import { box, courseWith } from "../support/green.ts";
import { serveHarness } from "../support/harness.ts";
import { MOVERS, playLongMatch } from "../support/long-match.ts";
import { root, type SpawnedServer, spawnServer, uploadCourse } from "../support/server.ts";
import { slowProxy } from "../support/slow-proxy.ts";

async function launchChromium() {
  const browser = await launchTestBrowser();
  return { page: await browser.newPage({ viewport: VIEWPORT }), stop: () => browser.close() };
}

const ENGINES = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };

const TICKS = 100_000;
const LAWN = courseWith({ tee: [-20, 0], cup: [45, 0], outline: box(-90, -50, 90, 50) });

let inNode: ReturnType<typeof playLongMatch>;
/** An expression whose value is the long match's result. */
let longMatch = "";
let server: SpawnedServer;
let inChromium: number[][];
let harnesses: Awaited<ReturnType<typeof serveHarness>>;

beforeAll(async () => {
  inNode = playLongMatch(TICKS);
  const entry = join(root, "tests/support/long-match.ts");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "match", formats: ["iife"] } },
  });
  longMatch = `${output[0].code}\nreturn match.playLongMatch(${TICKS});`;
  server = await spawnServer(["--client", await buildClient()]);
  harnesses = await serveHarness();
  const chromium = await launchChromium();
  inChromium = await drawScenes(chromium.page).finally(chromium.stop);
});

afterAll(() => Promise.all([server?.stop(), harnesses?.close()]));

test("the long match meets every kind of obstacle, and never repeats itself", () => {
  const kinds = "boost bumper fall gate lipOut putt relief splash sunk touch tunnel wall".split(" ");
  expect(inNode.happened).toEqual([...kinds, ...Object.keys(MOVERS)].sort());
  expect(new Set(inNode.hashes).size).toBe(TICKS / 1000);
});

async function openFrontPage(page: EnginePage) {
  await page.goto(new URL("?quality=low", server.url).href);
  if (!PICTURED) await page.evaluate(skipDrawing);
  await page.evaluate(spaceFrames, PICTURED ? 500 : 100);
}

/** Returns a function that gives the page's errors from here on, which include shaders that do not compile. */
async function watchErrors(page: EnginePage) {
  await page.evaluate(() => {
    const errors: string[] = [];
    Object.assign(window, { errors });
    console.error = (...parts) => errors.push(parts.join(" "));
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ violatedDirective }) => errors.push(violatedDirective));
  });
  return () => page.evaluate(() => window.errors);
}

/** A hole by day and one at dusk, with pucks and an arrow. Each is the mean colours of squares of 10 pixels. */
async function drawScenes(page: EnginePage) {
  await page.goto(`${harnesses.url}?quality=high`);
  return page.evaluate(
    async ({ width, height }) => {
      await document.fonts.load("500 36px Fredoka");
      Object.assign(harness.canvas.style, { width: `${width}px`, height: `${height}px` });
      harness.stage.groundAt(0, 0);
      const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
      return [5, 17].map((hole) => {
        harness.open(hole, 2);
        const { x, y } = harness.world.ball;
        harness.play(40, [
          { type: "cursor", seat: 0, x: x + 20, y: y - 20, aim: [0.8, 0], keys: 0 },
          { type: "cursor", seat: 1, x: x + 70, y: y + 10, keys: 0 },
        ]);
        harness.draw();
        harness.stage.camera.skipFlyover();
        harness.draw(1000);
        pen.drawImage(harness.canvas, 0, 0);
        const means = Array((width / 10) * (height / 10) * 4).fill(0);
        pen.getImageData(0, 0, width, height).data.forEach((value, at) => {
          const [column, row] = [(at >> 2) % width, (at >> 2) / width].map((pixel) => Math.floor(pixel / 10));
          means[((row * width) / 10 + column) * 4 + (at & 3)] += value / 100;
        });
        return means;
      });
    },
    { width: 640, height: 400 },
  );
}

test("a saved file can still be read after its download has begun", async () => {
  const { page, stop } = await launchChromium();
  onTestFinished(stop);
  await page.goto(harnesses.url);
  await page.clock.install();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(`(${downloadFile})("garden.json", new Blob(["[1]"]))`),
  ]);
  await page.clock.fastForward("10:00");
  expect(await page.evaluate(async (url) => (await fetch(url)).text(), saved.url())).toBe("[1]");
});

describe.each(Object.entries(ENGINES))("%s", (name, launch) => {
  let engine: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    engine = await launch();
  });
  afterAll(() => engine?.stop());

  test("plays the long match as Node does", async () => {
    await engine.page.goto("about:blank");
    expect(await engine.page.evaluate((body) => new Function(body)(), longMatch)).toEqual(inNode);
  });

  if (name !== "Chromium")
    test("draws the scene as Chromium does", async () => {
      const scenes = await drawScenes(engine.page);
      if (PICTURED) await screenshot(engine.page, `${name}-scene`);
      for (const [index, scene] of scenes.entries()) {
        const differences = scene.map((mean, at) => Math.abs(mean - inChromium[index][at]));
        // Out of 255. Engines differ a little in how they letter names and smooth edges.
        expect(Math.max(...differences)).toBeLessThan(30);
        expect(differences.reduce((sum, one) => sum + one) / differences.length).toBeLessThan(0.5);
      }
    });

  test("opens a room, and sinks a hole by mouse", async () => {
    const { page } = engine;
    await openFrontPage(page);
    const errors = await watchErrors(page);
    await click(page, "[name=name]");
    await page.keyboard.type("Zoë");
    if (PICTURED) await screenshot(page, `${name}-front`);
    await click(page, "button.big");
    await until(page, ({ names }) => names.includes("Zoë"));

    const course = await uploadCourse(server.url, LAWN);
    await page.evaluate((course) => window.oneball.session.send("start", { course }), course);
    await until(page, ({ world }) => world.courseId === course);
    // The camera frames a hole when it first draws it.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      window.oneball.stage.camera.skipFlyover();
    });

    while ((await confirmed(page)).world.card.length === 0) {
      await aimAtCup(page);
      if (PICTURED) await screenshot(page, `${name}-aim`);
      const { strokes } = (await confirmed(page)).world;
      await page.mouse.up();
      await until(
        page,
        ({ world }) => world.card.length > 0 || (world.strokes > strokes && world.phase === "aiming"),
      );
    }

    const { world, seat } = await until(page, ({ world }) => world.phase === "finished");
    expect(world.card).toMatchObject([{ sankBy: seat }]);
    await expect
      .poll(() => page.evaluate(() => document.querySelector("dialog[open]")?.textContent))
      .toContain("Zoë");
    await page.evaluate(() =>
      Promise.all(
        document
          .querySelector("dialog[open]")
          .getAnimations()
          .map(({ finished }) => finished),
      ).then(() => {}),
    );
    if (PICTURED) await screenshot(page, `${name}-card`);
    expect(await errors()).toEqual([]);
  });

  if (name === "WebKit")
    test("on a slow link, the parts that load together at the first putt all wait for their words", async () => {
      const { page } = engine;
      const proxy = await slowProxy(server.url, { roundTripMs: 200 });
      await page.goto(`${proxy.url}?quality=low`);
      await page.evaluate(skipDrawing);
      await page.evaluate(spaceFrames, 100);
      const errors = await watchErrors(page);
      await click(page, "button.big");
      await until(page, ({ names }) => names.length > 0);
      await page.evaluate(() => window.oneball.session.send("start", {}));
      await until(page, ({ world }) => world.mode === "turns" && world.phase === "aiming");
      await page.evaluate(() => {
        localStorage.setItem("oneball.challenges", "shown");
        window.oneball.session.roll({ x: 1, y: 0, force: 0.012 });
      });
      const shown = () => page.evaluate(() => document.querySelector(".challenge, .notice")?.className);
      await expect.poll(shown).toBeDefined();
      expect(await errors()).toEqual([]);
      expect(await shown()).toContain("challenge");
    });

  test("copies the invite, and says so in a line that leaves the dialog in sight", async () => {
    const { page } = engine;
    await openFrontPage(page);
    await click(page, "button.big");
    await until(page, ({ names }) => names.length > 0);
    // The button copies only once the link is known, which the lobby's QR code shows.
    await expect.poll(() => page.evaluate(() => Boolean(document.querySelector(".qr svg")))).toBe(true);
    // A toast goes after 3 seconds, in which a slow machine may not draw one frame.
    await page.evaluate(() => {
      const start = window.setTimeout;
      window.setTimeout = (run, ms) => start(run, ms >= 3000 ? 300_000 : ms);
    });
    await click(page, ".hud-invite");
    const height = () =>
      page.evaluate(() => {
        const toasts = [...document.querySelectorAll("body:has(dialog[open]) .toasts p")];
        return toasts.find(({ textContent }) => textContent === "Invite link copied")?.offsetHeight ?? 0;
      });
    await expect.poll(height).toBeGreaterThan(0);
    expect(await height()).toBeLessThan(60);
  });
});
