import { readFileSync } from "node:fs";
import { LINE_TOOLS } from "@oneball/client/editor/model/tools";
import { PLACING_TOOLS } from "@oneball/client/editor/obstacles/table";
import { readCourse } from "@oneball/shared/course/read";
import { afterEach, expect, test } from "vitest";
import { courseOf, sprawling } from "../../bench/courses/heavy.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { screenshot } from "../support/browser.ts";
import { fixture, sampleWith } from "../support/courses.ts";
import { boardReady, clickAt, dragAlong, dropFile, onScreen, press, savedHoles } from "../support/editor.ts";
import { sharedGame } from "../support/game.ts";
import { box, courseWith } from "../support/green.ts";
import { confirmed, inGame, inviteLink, join, reload, sink, until, visit } from "../support/play.ts";

const game = sharedGame();
afterEach(async () => {
  const errors = game.browser
    .contexts()
    .flatMap((context) => context.pages().flatMap((page) => page.errors ?? []));
  expect(errors).toEqual([]);
});

async function openEditor(options = {}) {
  const page = await visit(game, "?editor", { viewport: { width: 800, height: 480 }, ...options });
  await boardReady(page);
  return page;
}

const firstHole = (page) => expect.poll(async () => (await savedHoles(page))[0]);

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function touchscreen(page) {
  const screen = await page.context().newCDPSession(page);
  return (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

/** All of it, with no scrolling. */
async function expectInSight(locator) {
  const share = (element) =>
    new Promise((seen) =>
      new IntersectionObserver(([entry]) => seen(entry.intersectionRatio)).observe(element),
    );
  await expect.poll(() => locator.evaluate(share)).toBeGreaterThan(0.98);
}

test("a hole is drawn and shared, and two other browsers finish it", async () => {
  const maker = await openEditor();
  await press(maker, "Outline");
  await clickAt(maker, [-110, -50], [110, -50], [110, 50], [-110, 50], [-110, -50]);
  await dragAlong(maker, [110, 0], [130, 0]);
  await press(maker, "Wall");
  await dragAlong(maker, [0, -50], [0, -30]);
  await press(maker, "Sand");
  await dragAlong(maker, [-60, 20], [-20, 20], [-20, 40], [-60, 40]);
  await press(maker, "Bumper");
  await clickAt(maker, [40, 30]);
  await maker.getByLabel("Name").fill("Drawn <b>here</b>");
  await firstHole(maker).toMatchObject({
    name: "Drawn <b>here</b>",
    outline: [
      [-110, -50],
      [110, -50, expect.any(Number)],
      [110, 50],
      [-110, 50],
    ],
    walls: [
      {
        points: [
          [0, -50],
          [0, -30],
        ],
      },
    ],
    surfaces: [{ kind: "sand" }],
    bumpers: [{ at: [40, 30] }],
  });
  const drawn = await savedHoles(maker);
  await press(maker, "Share");
  await press(maker, "Copy link");
  const link = await maker.getByLabel("Course link").inputValue();
  const [file] = await Promise.all([
    maker.waitForEvent("download"),
    maker.locator("dialog").getByRole("button", { name: "Save as a file" }).click(),
  ]);
  expect(readCourse(readFileSync(await file.path())).holes).toEqual(drawn);
  expect(maker.errors).toEqual([]);
  await maker.close();

  const ada = await visit(game, link);
  await press(ada, "Play with friends");
  await ada.locator("[name=name]").fill("Ada");
  await ada.keyboard.press("Enter");
  await inGame(ada);
  const bo = await join(game, await inviteLink(ada), "Bo");
  await sink(ada, bo);
  for (const page of [ada, bo]) {
    const { world } = await until(page, ({ world }) => world.card.length === 1);
    expect(world.course.holes).toEqual(drawn);
    expect(world.card[0].sankBy).toBeGreaterThanOrEqual(0);
  }
});

test("a problem is marked until it is mended, the solver suggests par, and the hole plays at once", async () => {
  const page = await openEditor();
  await press(page, "Gate");
  await dragAlong(page, [0, -60], [0, 60]);
  await page.getByRole("button", { name: "Gate 1: This gate has no plate" }).waitFor();
  const [[gate], mark] = [await onScreen(page, [0, 0]), await page.locator(".problem").boundingBox()];
  expect(Math.hypot(mark.x + mark.width / 2 - gate.x, mark.y + mark.height - gate.y)).toBeLessThan(10);
  expect(await page.getByRole("button", { name: "Test" }).isDisabled()).toBe(true);
  await expectAccessible(page);

  await press(page, "Plate");
  await clickAt(page, [-40, 30]);
  await page.locator(".problem").waitFor({ state: "detached" });
  await page.getByRole("spinbutton", { name: "Par" }).fill("5");
  await press(page, "Find par");
  await page.getByRole("button", { name: /^(Make it par 3|Use these pars)$/ }).click();
  await firstHole(page).toMatchObject({ par: 3, gates: [{ plates: ["A"] }] });
  await screenshot(page, "editor");

  await press(page, "Test");
  await inGame(page);
  expect((await confirmed(page)).world.course.holes).toEqual(await savedHoles(page));
  await screenshot(page, "editor-test-play");
  await press(page, "Edit");
  await boardReady(page);
  await page.keyboard.press("Control+z");
  await firstHole(page).toMatchObject({ par: 5 });
});

test("a report that comes just after Stop does not start the solver again", async () => {
  const page = await openEditor();
  await page.evaluate(() => {
    window.workers = [];
    window.Worker = class {
      constructor() {
        workers.push(this);
      }
      postMessage() {}
      terminate() {
        this.ended = true;
      }
    };
  });
  await press(page, "Find par");
  await page.waitForFunction(() => workers.length === 1);
  await page.getByRole("button", { name: "Stop" }).evaluate((stop) => {
    stop.click();
    workers[0].onmessage({ data: { share: 0.5, done: false } });
  });
  await page.waitForFunction(() => workers[0].ended, undefined, { timeout: 30_000 });
  expect(await page.locator("progress").count()).toBe(0);
});

test("the undo history does not keep what was worked out for old holes", async () => {
  const page = await openEditor();
  await dropFile(page, JSON.stringify(courseOf([sprawling(0.1)])), ".board");
  await page.getByRole("button", { name: "Heavy" }).waitFor();
  await boardReady(page);
  const devTools = await page.context().newCDPSession(page);
  async function heapAfterEdits(count) {
    for (let edit = 0; edit < count; edit++) {
      await press(page, "Cup");
      await clickAt(page, [edit % 2 ? 100 : -100, 0], [0, 0]);
    }
    await devTools.send("HeapProfiler.collectGarbage");
    return (await devTools.send("Runtime.getHeapUsage")).usedSize;
  }
  const before = await heapAfterEdits(4);
  const grown = (await heapAfterEdits(10)) - before;
  await press(page, "Undo");
  await firstHole(page).toMatchObject({ cup: [expect.closeTo(-100, -2), expect.any(Number)] });
  // One layout of this hole takes most of a megabyte.
  expect(grown).toBeLessThan(3e6);
});

test("work survives a reload and follows between tabs, and what a full browser refuses waits for room", async () => {
  const page = await openEditor();
  await press(page, "Add a hole");
  await press(page, "Horseshoe");
  await page.getByLabel("Name").fill("Mine");
  await reload(page);
  expect(await page.getByLabel("Name").inputValue()).toBe("Mine");
  expect((await savedHoles(page)).map(({ name }) => name)).toEqual(["New hole", "Mine"]);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("Hint").fill("From the other tab");
  await expect.poll(() => page.getByLabel("Hint").inputValue()).toBe("From the other tab");
  await other.close();

  await dropFile(page, fixture("course-v1.json"), ".board");
  await press(page, "Café Sampler ⛳");
  await page.getByRole("button", { name: "My course 2 holes" }).click();
  await expect.poll(() => page.getByLabel("Name").inputValue()).toBe("Mine");

  await page.evaluate(() => {
    for (let size = 1 << 20, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.getByLabel("Hint").fill("x".repeat(200));
  const warning = page.getByText("This browser is not keeping your work");
  await warning.waitFor();

  const address = page.url();
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();

  await press(page, "My course");
  await press(page, "New course");
  await expect.poll(() => page.url()).not.toBe(address);
  await warning.waitFor();
  await press(page, "My course");
  await page.locator(".draft-list li", { hasText: "Café Sampler" }).getByRole("button").last().click();
  await press(page, "Delete for good");
  await warning.waitFor({ state: "detached" });
  await page.goto(address);
  expect(await page.getByLabel("Hint").inputValue()).toBe("x".repeat(200));
});

test("on a phone, in German, a finger draws, two fingers zoom, and a cancelled touch changes nothing", async () => {
  const page = await openEditor({
    ...PHONE,
    locale: "de",
  });
  const touch = await touchscreen(page);
  const [tee, left, right, above] = await onScreen(page, [-90, 0], [-30, 0], [30, 0], [-90, -40]);

  await touch("touchStart", tee);
  await touch("touchMove", above);
  await touch("touchCancel");
  await page.getByRole("button", { name: "Alle", exact: true }).tap();
  for (const tool of await page.locator("dialog .tool").all()) {
    await tool.scrollIntoViewIfNeeded();
    await expectInSight(tool);
  }
  expect(await page.locator("dialog .tool").count()).toBe(
    1 + Object.keys({ ...LINE_TOOLS, ...PLACING_TOOLS }).length,
  );
  await page.locator("dialog").getByRole("button", { name: "Tunnel" }).tap();
  await expectInSight(page.locator(".palette > .tools [data-tool=tunnel]"));
  await touch("touchStart", left);
  await touch("touchMove", right);
  await touch("touchEnd");
  await firstHole(page).toMatchObject({ tee: [-90, 0], tunnels: [{ from: [-30, 0], to: [30, 0] }] });
  await screenshot(page, "editor-phone");

  await touch("touchStart", left);
  await touch("touchStart", left, right);
  await touch("touchMove", { ...left, x: left.x - 30 }, { ...right, x: right.x + 30 });
  await touch("touchEnd");
  await boardReady(page);
  const [zoomedLeft, zoomedRight] = await onScreen(page, [-30, 0], [30, 0]);
  expect([zoomedLeft.x - left.x, zoomedRight.x - right.x].map(Math.round)).toEqual([-30, 30]);
  await page.getByRole("button", { name: "Rückgängig" }).tap();
  await firstHole(page).toMatchObject({ tunnels: [] });
});

test("on a phone, a finger that scrolls from a slider changes nothing, and one that slides or taps does", async () => {
  const page = await openEditor(PHONE);
  const touch = await touchscreen(page);
  const [slider, par] = ["slider", "spinbutton"].map((role) => page.getByRole(role, { name: "Par" }));
  async function swipe(share, ...moves) {
    await slider.scrollIntoViewIfNeeded();
    const box = await slider.boundingBox();
    const [x, y] = [box.x + box.width * share, box.y + box.height / 2];
    await touch("touchStart", { x, y });
    for (const [across, down] of moves) await touch("touchMove", { x: x + across, y: y + down });
    await touch("touchEnd");
  }

  await swipe(0.1, [20, 2], [60, 5], [200, 9]);
  await expect.poll(() => par.inputValue()).toBe("12");
  await swipe(0.02);
  await expect.poll(() => par.inputValue()).toBe("1");
  const scrolled = () => page.locator(".side").evaluate((side) => side.scrollTop);
  const before = await scrolled();
  // A thumb wobbles sideways as it lands.
  await swipe(0.9, [3, 1], [6, 3], [8, 20], [12, 50], [20, 90]);
  await expect.poll(scrolled).toBeLessThan(before);
  expect([await par.inputValue(), await slider.inputValue()]).toEqual(["1", "1"]);
});

test("on a phone, the solver's answer and the reason that Test is off are in sight", async () => {
  const page = await openEditor(PHONE);
  await press(page, "Find par");
  await expectInSight(page.getByText("The solver sinks it in"));
  await press(page, "Gate");
  await clickAt(page, [0, 0]);
  await press(page, "Bumper");
  await clickAt(page, [40, 30]);
  await expectInSight(page.getByText("No test yet. Gate 1: This gate has no plate"));
});

test("on a phone, team pars are found, edited, undone, and kept by a copy and a reload", async () => {
  const page = await openEditor(PHONE);
  const long = { name: "Long", par: 2, cup: [400, 0], outline: box(-30, -50, 430, 50) };
  await dropFile(page, JSON.stringify(courseWith(long)), ".board");
  await page.getByRole("button", { name: "Long" }).waitFor();
  await press(page, "Find par");
  await expectInSight(page.getByRole("button", { name: "Use these pars" }));
  await screenshot(page, "editor-team-pars-found");
  await press(page, "Use these pars");
  await firstHole(page).toMatchObject({
    par: 4,
    teamPars: expect.arrayContaining([{ players: expect.any(Number), par: 2 }]),
  });
  await press(page, "Undo");
  await firstHole(page).toEqual(courseWith(long).holes[0]);

  await press(page, "Add a par for larger teams");
  await press(page, "Add a par for larger teams");
  await page.getByLabel("Fewest players in team 2").fill("99");
  await page.getByRole("spinbutton", { name: "Par for 16 or more players" }).fill("1");
  await screenshot(page, "editor-team-pars");
  await expectAccessible(page);
  await press(page, "Delete the par for 2 or more players");
  await press(page, "Duplicate this hole");
  await reload(page);
  const kept = { teamPars: [{ players: 16, par: 1 }] };
  expect(await savedHoles(page)).toMatchObject([kept, kept]);
  expect(await page.getByRole("spinbutton", { name: "Par for 16 or more players" }).inputValue()).toBe("1");
});

test("a wall that is not finished is in the test, survives another tool, and survives a reload", async () => {
  const page = await openEditor();
  async function sketch(x) {
    await boardReady(page);
    await press(page, "Wall");
    await clickAt(page, [x, -50], [x, -20]);
  }
  const walls = ([{ walls }]) => walls.map(({ points }) => points[0][0]);

  await sketch(-40);
  await press(page, "Test");
  await inGame(page);
  expect(walls((await confirmed(page)).world.course.holes)).toEqual([-40]);
  await press(page, "Edit");
  await sketch(0);
  await press(page, "Sand");
  await sketch(40);
  await reload(page);
  expect(walls(await savedHoles(page))).toEqual([-40, 0, 40]);
});

test("a dropped file shows its words as text, and a wrong one says what is wrong and can be mended", async () => {
  const page = await visit(game, "", { reducedMotion: "reduce" });
  await page.locator("[name=name]").waitFor();
  const markup = "<img src=x onerror=alert(1)>";
  await dropFile(page, `\ufeff${sampleWith((hole) => (hole.name = markup))}`);
  await page.getByText(markup).waitFor();
  expect(await page.locator("img").count()).toBe(0);
  await expectAccessible(page);
  await screenshot(page, "course-link");

  await dropFile(
    page,
    sampleWith((hole) => (hole.cup = [0, 50])),
  );
  await page.getByText('Hole 2 ("Everything"), cup: This is inside a wall.').waitFor();
  await press(page, "Open in the editor");
  await press(page, "Café Sampler ⛳");
  await page.keyboard.press("Escape");
  expect(
    await page
      .locator(".holes .tile")
      .evaluateAll((tiles) => tiles.map((tile) => !!tile.querySelector(".icon"))),
  ).toEqual([false, true]);
  await press(page, "Share");
  await press(page, "Hole 2 has a problem to put right first");
  await page.getByRole("button", { name: "Cup: This is inside a wall." }).waitFor();
});

test("a machine is dragged out, takes the next plate, and is unwired by that plate's panel", async () => {
  const page = await openEditor();
  await press(page, "Fan");
  await dragAlong(page, [-40, 0], [20, 0]);
  await page.getByRole("button", { name: "Fan 1: This machine has no plate" }).waitFor();
  await press(page, "Plate");
  await clickAt(page, [-40, 35]);
  await firstHole(page).toMatchObject({ fans: [{ degrees: 0, length: 60, plates: ["A"] }] });
  await screenshot(page, "editor-machine");
  await page.getByRole("checkbox", { name: "Fan 1" }).uncheck();
  await firstHole(page).toMatchObject({ fans: [{ plates: [] }] });
});
