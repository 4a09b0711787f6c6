// The records' routes and the front page, with a year of daily tables and 100,000 results, in each kind of store.
import { setTimeout as sleep } from "node:timers/promises";
import { FIRST_DAILY, utcDate } from "@oneball/shared/daily/date";
import { RECORD_LIMITS } from "@oneball/shared/protocol/records";
import type { Browser } from "playwright-core";
import { buildClient, launchBrowser, openPage } from "../tests/support/browser.ts";
import { scratchFolder } from "../tests/support/server.ts";
import { startRedis } from "../tests/support/services.ts";
import { median, type Report, rounded } from "./report.ts";
import { startChild } from "./server/child.ts";
import type { RecordsCalls } from "./server/records-process.ts";

const RESULTS = 100_000;
const REQUESTS = 100;
const VISITS = 3;

type Rows = Report["rows"];

async function measure(store: string, client: string, browser: Browser, redis?: string): Promise<Rows> {
  const server = await startChild<RecordsCalls>("records-process.ts");
  const url = await server.call("start", { data: scratchFolder(), client, redis });
  const rows: Rows = [];

  async function time(what: string, times: number, work: (index: number) => Promise<unknown>): Promise<void> {
    await server.call("watchStalls");
    // The monitor measures from its timer's first run.
    await sleep(5);
    const taken: number[] = [];
    for (let index = 0; index < times; index++) {
      const began = performance.now();
      await work(index);
      taken.push(performance.now() - began);
    }
    await sleep(5);
    rows.push({
      Store: store,
      What: what,
      Times: times,
      "Median, ms": rounded(median(taken)),
      "Slowest, ms": rounded(Math.max(...taken)),
      "Longest stall, ms": rounded(await server.call("longestStallMs")),
    });
  }

  async function get(path: string): Promise<void> {
    const response = await fetch(url + path);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    await response.arrayBuffer();
  }

  async function visit(): Promise<void> {
    const page = await openPage(browser, `${url}?quality=low`, { drawn: false });
    await page.locator("button.big").waitFor();
    await page.context().close();
  }

  try {
    await time("Nothing, for a second", 1, () => sleep(1000));
    await get("daily");
    await visit();
    await time("A new visitor's front page, with no records", VISITS, visit);
    const { offered, days } = await server.call("fill", RESULTS);
    await time("A new visitor's front page", VISITS, visit);
    await time("GET /daily", REQUESTS, () => get("daily"));
    await time("GET /daily?date, a different day each", REQUESTS, (day) =>
      get(`daily?date=${utcDate(Date.UTC(2027, 0, 2 + day))}`),
    );
    await time("The same, for a day that must be proven", 1, () => get(`daily?date=${FIRST_DAILY}`));
    await time("GET /records, a different day each", REQUESTS, (day) => get(`records/${days[day]}`));
    await time("GET /records, a course with every table full", REQUESTS, () => get(`records/${offered}`));
    await time(`Entering a result among ${RESULTS / 2}`, REQUESTS, () => server.call("enter", "today"));
    await time("Entering a result on that course", REQUESTS, () => server.call("enter", "offered"));

    const ids: string[] = [];
    await time("Signing 18 holes, each of 8 players for a minute", 5, async () =>
      ids.push(await server.call("sign", "usual", 18)),
    );
    await time("Such a hole's replay, built", 3, (index) => get(`records/${offered}/${ids[index]}/0`));
    await time("The same, again", 20, () => get(`records/${offered}/${ids[0]}/0`));
    await time("Signing 18 of the largest holes", 1, async () =>
      ids.push(await server.call("sign", "largest", 18)),
    );
    await time("The largest replay, built", 1, () => get(`records/${offered}/${ids.at(-1)}/0`));
    return rows;
  } finally {
    await server.stop();
  }
}

export async function run(): Promise<Report[]> {
  const [client, redis, browser] = await Promise.all([buildClient(), startRedis(), launchBrowser()]);
  try {
    return [
      {
        title: "Records",
        method:
          `A year of daily holes with ${4 * RECORD_LIMITS.listed} signed entries each, and ${RESULTS} results: half in one of today's ` +
          "tables, and half in the default course's, which are all full. One request at a time, on loopback. " +
          "A stall is a gap between two runs of a 1 ms timer in the server; the target is under one tick, 16 ms.",
        rows: [
          ...(await measure("SQLite", client, browser)),
          ...(await measure("Redis", client, browser, redis.url)),
        ],
      },
    ];
  } finally {
    await Promise.all([redis.stop(), browser.close()]);
  }
}
