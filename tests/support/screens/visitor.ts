// One page in one language, which can be taken to any screen.
import type { Confirmed, Link } from "@oneball/client/net/session";
import { LANGUAGES, type Language } from "@oneball/client/text/languages";
import type { Highlights } from "@oneball/shared/ending/clip";
import type { RoundResult } from "@oneball/shared/protocol/records";
import type { Game } from "../browser.ts";
import { inGame } from "../play.ts";
import { type Demands, inspect } from "./legibility.ts";

export type Shown = Pick<Confirmed, "world" | "people" | "seat" | "isScreen"> & {
  highlights?: Highlights;
  result?: RoundResult;
};

type Size = { width: number; height: number };

/** Runs before the page's own code. Software WebGL is slow, so a frame is drawn only when the test asks for one. */
function takeControl() {
  const nextPaint = window.requestAnimationFrame.bind(window);
  const frames = new Map<number, FrameRequestCallback>();
  let count = 0;
  window.requestAnimationFrame = (draw) => frames.set(++count, draw) && count;
  window.cancelAnimationFrame = (request) => void frames.delete(request);

  // Toasts and banners go after a few seconds, which a slow machine may need for one look at them.
  const { setTimeout: start, clearTimeout: stop } = window;
  const overdue = new Map<number, () => void>();
  let holding = false;
  window.setTimeout = (run, ms, ...values) => {
    const timer = start(
      () => (holding && ms >= 2000 ? overdue.set(timer, () => run(...values)) : run(...values)),
      ms,
    );
    return timer;
  };
  window.clearTimeout = (timer) => {
    overdue.delete(timer);
    stop(timer);
  };

  window.control = {
    /** The page's resize observers run between an animation frame and its paint. */
    painted: () => new Promise((done) => nextPaint(() => start(done))),
    drawFrame() {
      for (const [request, draw] of [...frames]) if (frames.delete(request)) draw(performance.now());
    },
    /** Runs those that were held for the last screen, and holds the next ones. */
    holdTimers() {
      holding = true;
      for (const [timer, run] of overdue) if (overdue.delete(timer)) run();
    },
  };
}

/** Runs before the page's own code, and after whatever the last page stored as it closed. */
function storeOnly(stored: Record<string, string>) {
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, stored);
}

/** Runs in the page, once it has been given this size. */
async function faultsAt({ width, height }: Size, demands: Demands) {
  if (innerWidth !== width || innerHeight !== height)
    throw new Error(`The page is at ${innerWidth}x${innerHeight}.`);
  if (demands.ground) {
    await window.control.painted();
    // The camera keeps still for a moment after the mouse has moved.
    window.oneball.stage.camera.hold("none");
  }
  return window.inspect(demands);
}

/**
 * Runs in the page. A splash lasts a second and a round an hour, so the page is handed the state to show,
 * in place of its room's. It takes it up with the room's next patch.
 */
async function showState({ shown, course, link }: { shown?: Shown; course?: string; link: Link }) {
  window.session ??= window.oneball.session;
  const { session } = window;
  // Or one screen's hole would win a medal on a later screen.
  sessionStorage.removeItem("oneball.attendance");
  const confirmed = shown && {
    ...shown,
    world: { ...shown.world, course: JSON.parse(course) },
    // The widest that a room can have.
    code: "WWWWWWWWWW",
    sessionId: "0",
    people: { ...shown.people, seated: new Map(shown.people.seated) },
  };
  session.confirmed = () => confirmed;
  session.frame = () =>
    confirmed && { world: confirmed.world, exact: confirmed.world, events: [], pings: [] };
  session.highlights = async () => shown?.highlights ?? {};
  session.request = async () => shown?.result;
  session.link = () => link;
  session.course = async () => ({ ...confirmed.world.course, title: "Dawn to Dusk" });
  // A room in which nothing moves sends only one patch a second.
  session.steer({ x: 50 * Math.random(), y: 50 });
  await new Promise((patched) => {
    const stop = session.subscribe(() => patched(stop()));
  });
}

export async function createVisitor(game: Game, language: Language) {
  const page = await game.open("about:blank", {
    locale: language,
    reducedMotion: "reduce",
    hasTouch: true,
    frameGap: undefined,
  });
  page.setDefaultTimeout(30_000);
  await page.addInitScript(`(${takeControl})(); window.inspect = ${inspect}; window.faultsAt = ${faultsAt}`);
  const devtools = await page.context().newCDPSession(page);
  // The page is laid out in full, but only this much of it is painted.
  if (!page.drawn) await devtools.send("Emulation.setVisibleSize", { width: 16, height: 16 });
  let visits = 0;

  async function open(query: string, { named = true, stored = {} } = {}) {
    const address = new URL(query, game.url);
    address.searchParams.set("quality", "low");
    // An address that differs only after its # would load nothing.
    address.searchParams.set("visit", `${visits++}`);
    const script = await page.addInitScript(storeOnly, {
      ...stored,
      ...(named && { "oneball.name": "Ada" }),
    });
    await page.goto(address.href).finally(() => script.dispose());
  }

  /** With the page laid out at this size. Its window keeps its own, since painting a new one is slow. */
  async function faultsAtSize(size: Size, demands: Demands): Promise<string[]> {
    const metrics = { ...size, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    const { result, exceptionDetails } = await devtools.send("Runtime.evaluate", {
      expression: `faultsAt(...${JSON.stringify([size, demands])})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  }

  const holdTimers = () => page.evaluate(() => window.control?.holdTimers());

  /** Changes the state under the HUD that is on show. */
  function change(shown: Shown | undefined, link: Link = { name: "playing" }) {
    const sent = shown && {
      ...shown,
      world: { ...shown.world, course: undefined },
      people: { ...shown.people, seated: [...shown.people.seated] },
    };
    // A course is most of a world, and goes over much faster as text.
    return page.evaluate(showState, { shown: sent, course: JSON.stringify(shown?.world.course), link });
  }

  const { game: text, onDemand } = (await LANGUAGES[language]()).default;
  return {
    text,
    editor: (await onDemand.editor()).default,
    holes: { ...text.islands.holes, ...(await onDemand.holes()).default.holes },
    language,
    url: game.url,
    page,
    open,
    change,
    faultsAt: faultsAtSize,
    /** A fresh HUD in this state, with no menu open. */
    async play(shown: Shown, link?: Link) {
      if (!(await page.evaluate(() => "session" in window))) {
        await open("?room");
        await inGame(page);
        await holdTimers();
      }
      await change(undefined);
      await change(shown, link);
      await page.mouse.move(300, 200, { steps: 2 });
    },
    press: (name: string) => page.getByRole("button", { name, exact: true }).last().click(),
    see: (selector: string) => page.locator(selector).first().waitFor(),
    painted: () => page.evaluate(() => window.control.painted()),
    drawFrame: () => page.evaluate(() => window.control.drawFrame()),
    holdTimers,
  };
}

export type Visitor = Awaited<ReturnType<typeof createVisitor>>;
