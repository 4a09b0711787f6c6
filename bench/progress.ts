// What a year of play costs the front page.
import { writeProgress } from "@oneball/client/progress/file";
import { NO_PROGRESS } from "@oneball/client/progress/model";
import type { Game } from "../tests/support/browser.ts";
import { fullProgress } from "../tests/support/progress.ts";
import { median, type Report, rounded } from "./report.ts";
import { startBuiltGame } from "./waits/built.ts";

const RUNS = 7;
const SIGNS = { play: "button.big", next: ".welcome-back .next:enabled", page: ".hole-medals i" };
type Times = Partial<Record<keyof typeof SIGNS, number>>;

/** Runs in the page, and notes when each sign first shows. */
function watchFor(signs: Record<string, string>): void {
  const times: Record<string, number> = {};
  Object.assign(window, { times });
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(signs))
      if (document.querySelector(selector)) times[name] ??= performance.now();
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}

async function visit(game: Game, stored: string | undefined): Promise<Times> {
  const page = await game.open("healthz", { drawn: false });
  await page.addInitScript(watchFor, SIGNS);
  const timesAt = async (query: string, sign: string): Promise<Times> => {
    await page.goto(`${game.url}?${query}quality=low`);
    await page.locator(sign).first().waitFor();
    return page.evaluate(() => Object(window).times);
  };
  if (stored) await page.evaluate((stored) => localStorage.setItem("oneball.progress", stored), stored);
  const front = await timesAt("", stored ? SIGNS.next : SIGNS.play);
  const times = { ...front, ...(await timesAt("progress&", SIGNS.page)) };
  await page.context().close();
  return times;
}

export async function run(): Promise<Report[]> {
  const game = await startBuiltGame();
  const { date } = (await (await fetch(`${game.url}daily`)).json()) as { date: string };
  const full = fullProgress(date);
  const cases = Object.entries({
    "a newcomer": undefined,
    "one hole": writeProgress({
      ...NO_PROGRESS,
      holes: { goldfish: { 1: { strokes: 2, medal: "silver" } } },
    }),
    "a year, and every medal": writeProgress(full),
  }).map(([name, stored]) => ({ name, stored, visits: [] as Times[] }));

  // In turn, so that a busy moment slows them alike.
  for (let round = 0; round < RUNS; round++)
    for (const { stored, visits } of cases) visits.push(await visit(game, stored));
  await game.stop();

  const ms = (visits: Times[] = [], sign: keyof Times): number =>
    median(visits.map((times) => times[sign] ?? Number.NaN));
  const rows = cases.map(({ name, stored, visits }) => ({
    progress: name,
    "stored kB": rounded((stored?.length ?? 0) / 1000),
    "Play button, ms": rounded(ms(visits, "play")),
    "against a newcomer": rounded(ms(visits, "play") / ms(cases[0]?.visits, "play")),
    "what to try next, ms": stored ? rounded(ms(visits, "next")) : "",
    "progress page, ms": rounded(ms(visits, "page")),
  }));
  const method = `From the start of a navigation until each is in the page, in Chromium on loopback, with WebGL filling no pixels. The front page has an empty cache. The year has 365 daily holes and every built-in hole and course at each team size. Medians of ${RUNS} runs.`;
  return [{ title: "The front page with progress", method, rows }];
}
