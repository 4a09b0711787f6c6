// Playing in a real page, as a person does. The page is in English unless a test asks otherwise.

import { setTimeout as sleep } from "node:timers/promises";
import { isUnderWay } from "@oneball/client/game/hud-state";
import { DEAD_SHARE, reachOf } from "@oneball/client/input/pull";
import type { Confirmed } from "@oneball/client/net/session";
import type { Course, HoleFile } from "@oneball/shared/course/format";
import type { RoundMode } from "@oneball/shared/match/modes/table";
import { mayPutt } from "@oneball/shared/match/turns";
import { holeOf, playerAt } from "@oneball/shared/match/world";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import { MAX_LEAD_TICKS } from "@oneball/shared/protocol/limits";
import type { Page } from "playwright-core";
import type { Game, PageOptions } from "./browser.ts";
import { uploadCourse } from "./server.ts";

export type Seen = Omit<Confirmed, "people"> & { names: string[] };

type Visitor = PageOptions & { quality?: "low" | "high" };

/** Low quality draws several times faster in software. */
export async function visit(game: Game, link: string, { quality = "low", ...options }: Visitor = {}) {
  const address = new URL(link, game.url);
  address.searchParams.set("quality", quality);
  return game.open(address.href, options);
}

/** Resolves once the page is in a game and takes input. */
export async function inGame(page: Page) {
  await page.locator(".play[data-link=playing] .hud").waitFor();
}

/** A dialog or clip that closes meanwhile steps back in the history, which cancels a reload: so press again. */
export function reload(page: Page) {
  return page.reload().catch((error) => (/ERR_ABORTED/.test(error) ? page.reload() : Promise.reject(error)));
}

/** A course is most of a world, and slow to carry over, so each is fetched from a page once. */
const courses = new Map<string, Course>();

/** What the server last told this page. */
export async function confirmed(page: Page): Promise<Seen> {
  const text = await page.evaluate(
    (known) => {
      const latest = window.oneball?.session.confirmed();
      if (!latest) throw new Error("The page is not in a game.");
      const { people, world, ...rest } = latest;
      const course = known.includes(world.courseId) ? undefined : world.course;
      const names = [...people.seated.values()].map(({ name }) => name);
      // As text it goes over several times as fast.
      return JSON.stringify({ ...rest, world: { ...world, course }, names });
    },
    [...courses.keys()],
  );
  const seen: Seen = JSON.parse(text);
  const course = seen.world.course ?? courses.get(seen.world.courseId);
  if (seen.world.courseId) courses.set(seen.world.courseId, course);
  return { ...seen, world: { ...seen.world, course } };
}

/** Waits until the confirmed state passes the check, and returns it. */
export async function until(page: Page, check: (seen: Seen) => unknown, seconds = 60) {
  const began = Date.now();
  for (;;) {
    const seen = await confirmed(page);
    if (check(seen)) return seen;
    const waited = Date.now() - began;
    if (waited > seconds * 1000) throw new Error(`Never came true: ${check}`);
    // A look costs more than a frame of the game, so a long wait looks less often.
    await sleep(clamp(waited / 4, 40, 160));
  }
}

/** Starts a new round from the host's menu. */
export async function chooseMode(page: Page, mode: RoundMode) {
  const index = ["turns", "together", "free", "practice"].indexOf(mode);
  await page.locator(".hud-tools button").last().click();
  await page.locator(".tabs button").nth(1).click();
  await page.locator("[name=mode]").nth(index).check();
  const asks = isUnderWay((await confirmed(page)).world);
  await page.locator("dialog .primary").click();
  if (asks) await page.locator("dialog dialog .danger").click();
  await until(page, ({ world }) => world.mode === mode);
}

/** Someone who has played before opens a new room, which is playing at once, with no warm-up green. */
export async function host(
  game: Game,
  { name = "Ada", mode = "turns", ...options }: Visitor & { name?: string; mode?: RoundMode } = {},
) {
  const stored = { "oneball.name": name };
  const page = await visit(game, mode === "practice" ? "" : "?room", { stored, ...options });
  if (mode === "practice") await page.locator("button[value=practice]").click();
  await inGame(page);
  if (mode === "together" || mode === "free") await chooseMode(page, mode);
  return page;
}

/** The link, as the invite dialog shows it. */
export async function inviteLink(page: Page) {
  await page.locator(".hud-invite").click();
  await page.locator(".qr svg").waitFor();
  const link = await page.locator(".invite input").inputValue();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  return link;
}

export async function join(game: Game, link: string, name: string, options?: Visitor) {
  const page = await visit(game, link, options);
  await page.locator("[name=name]").fill(name);
  await page.keyboard.press("Enter");
  await inGame(page);
  return page;
}

/** Resolves once the camera has stood still for three frames. */
export function viewAtRest(page: Page) {
  return page.evaluate(async () => {
    let last = { x: NaN, y: NaN };
    for (let still = 0; still < 3; ) {
      await new Promise((drawn) => requestAnimationFrame(drawn));
      const { x, y } = window.oneball?.stage.screenAt({ x: 0, y: 30 }) ?? last;
      still = Math.hypot(x - last.x, y - last.y) < 0.01 ? still + 1 : 0;
      last = { x, y };
    }
  });
}

export function screenAt(page: Page, { x, y }: Vec) {
  return page.evaluate((ground) => ({ ...(window.oneball?.stage.screenAt(ground) as Vec) }), { x, y });
}

/**
 * Holds the mouse down, drawn back for a putt along this direction on the ground, with a power from 0 to 1.
 * The puck stays where the drag begins: at `puck`, if that is given.
 */
export async function drawBack(page: Page, direction: Vec, power: number, puck?: Vec) {
  const { world } = await until(page, ({ world, seat }) => mayPutt(world, seat));
  const { ball } = world;
  const { width, height } = page.viewportSize() as { width: number; height: number };
  const size = Math.hypot(direction.x, direction.y);
  const way = { x: direction.x / size, y: direction.y / size };
  await page.evaluate(() => window.oneball?.stage.camera.skipFlyover());
  const start = world.mode === "practice" ? ball : puck;
  const from = start ? await screenAt(page, start) : { x: width / 2, y: height / 2 };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();

  const [near, far] = [
    await screenAt(page, ball),
    await screenAt(page, { x: ball.x + way.x, y: ball.y + way.y }),
  ];
  const apart = Math.hypot(near.x - far.x, near.y - far.y);
  const back = (pixels: number) => ({
    x: from.x + ((near.x - far.x) / apart) * pixels,
    y: from.y + ((near.y - far.y) / apart) * pixels,
  });
  const reach = reachOf({ left: 0, top: 0, right: width, bottom: height });
  const to = back(reach * (DEAD_SHARE + (1 - DEAD_SHARE) * power));
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await until(page, ({ world, seat }) => powerOf(world, seat) > 0);
}

/** Where a player's puck is being led, as the server has it. */
export function cursorOf(world: Seen["world"], seat: number) {
  const spring = playerAt(world, seat)?.spring;
  return { x: spring?.targetX ?? NaN, y: spring?.targetY ?? NaN };
}

/** Call before a putt. What it returns waits for the stroke's end, and tells what this page's puck did in it. */
export async function watchStroke(page: Page) {
  const watch = await page.evaluateHandle(() => {
    const { session } = window.oneball as NonNullable<typeof window.oneball>;
    let touched = false;
    let cursor: Vec | undefined;
    const ended = new Promise<{ touched: boolean; cursor: Vec; ball: Vec; endedAt: number }>((resolve) => {
      const stop = session.subscribe(() => {
        const { world, seat } = session.confirmed() as Confirmed;
        const me = world.players.find((player) => player.seat === seat);
        touched ||= !!me?.spent;
        if (me && world.phase === "rolling") cursor = { x: me.spring.targetX, y: me.spring.targetY };
        if (!cursor || world.phase === "rolling") return;
        stop();
        resolve({ touched, cursor, ball: world.ball, endedAt: Date.now() });
      });
    });
    return { ended };
  });
  return () => watch.evaluate(({ ended }) => ended);
}

/** The length of a player's arrow, as the server has it. */
export function powerOf(world: Seen["world"], seat: number) {
  const player = playerAt(world, seat);
  return Math.hypot(player?.aimX ?? 0, player?.aimY ?? 0);
}

/** Drags back and lets go, once this page may putt. Resolves when the server has the putt. */
export async function putt(page: Page, direction: Vec, power: number, puck?: Vec) {
  await drawBack(page, direction, power, puck);
  const before = (await confirmed(page)).world;
  await page.mouse.up();
  await until(
    page,
    ({ world, seat }) => world.phaseTick !== before.phaseTick || playerAt(world, seat)?.locked,
  );
}

/** Whoever may putt aims straight at the cup, until the hole is over. */
export async function sink(...pages: [Page, ...Page[]]) {
  const { hole } = (await confirmed(pages[0])).world;
  for (;;) {
    for (const page of pages) {
      const { world, seat } = await until(
        page,
        ({ world }) => world.phase === "aiming" || world.card.length > hole,
      );
      if (world.card.length > hole) return;
      if (!mayPutt(world, seat)) continue;
      const [x, y] = holeOf(world).cup;
      const toCup = { x: x - world.ball.x, y: y - world.ball.y };
      // A full putt runs 146 cm. This one would stop a little past the cup.
      await putt(page, toCup, Math.min(1, (Math.hypot(toCup.x, toCup.y) + 12) / 146));
    }
  }
}

/** From now on a page that was opened with a `frameGap` waits this many milliseconds between frames. */
export function throttleFrames(page: Page, frameGap: number) {
  return page.evaluate((frameGap) => void Object.assign(window, { frameGap }), frameGap);
}

/** Resolves once the server has acted on all that the page has done so far, and the page has heard back. */
export async function caughtUp(page: Page) {
  const { tick } = (await confirmed(page)).world;
  // An input is never stamped further ahead than this.
  return until(page, ({ world }) => world.tick > tick + 2 * MAX_LEAD_TICKS);
}

/** The host starts a round on one plain hole, 120 cm from tee to cup, with these changes to it. */
export async function startHole(page: Page, changes: Partial<HoleFile> = {}, mode: RoundMode = "turns") {
  const outline = [
    [-90, -60],
    [90, -60],
    [90, 60],
    [-90, 60],
  ];
  const hole = { name: "Lawn", par: 2, tee: [-60, 0], cup: [60, 0], outline, ...changes };
  const file = { format: "oneball-course", version: 1, title: "Garden", holes: [hole] };
  const id = await uploadCourse(page.url(), file);
  const { holeTick } = (await confirmed(page)).world;
  await page.evaluate((round) => window.oneball?.session.send("start", round), { course: id, mode });
  await until(page, ({ world }) => world.courseId === id && world.holeTick !== holeTick);
  await page.evaluate(() => window.oneball?.stage.camera.reset());
  // The camera frames a hole when it first draws it.
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}
