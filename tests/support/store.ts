import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { DATABASE_FILE } from "@oneball/server/store/sqlite";
import { expect, onTestFinished } from "vitest";
import { findProgram } from "./browser.ts";
import { ONEBALL, spawnServer } from "./server.ts";

/** A data folder's database, opened as any other program would open it. */
export function openData(data: string) {
  const database = new DatabaseSync(join(data, DATABASE_FILE));
  database.exec("PRAGMA busy_timeout = 30000");
  return database;
}

export function sql(data: string, statement: string, ...values) {
  const database = openData(data);
  try {
    return database.prepare(statement).all(...values);
  } finally {
    database.close();
  }
}

export const entries = (data: string, kind: string) =>
  sql(data, "SELECT * FROM entries WHERE kind = ?", kind);
export const savedRounds = (data: string) =>
  entries(data, "round").map(({ value }) => JSON.parse(`${value}`));

/** Its wall clock is `DAYS_AHEAD` days ahead, and each SIGUSR2 puts it on by 31 more. */
const MOVABLE_CLOCK = `
  const now = Date.now;
  let days = Number(process.env.DAYS_AHEAD);
  Date.now = () => now() + days * 86400000;
  process.on("SIGUSR2", () => { days += 31; console.log("The clock has jumped."); });`;

/** A server that is killed when the test ends, and whose disk and clock the test controls. */
export async function serveData(data: string, { args = [], daysAhead = 0 } = {}) {
  const [node, ...rest] = ONEBALL;
  const command = [node, "--import", `data:text/javascript,${encodeURIComponent(MOVABLE_CLOCK)}`, ...rest];
  const server = await spawnServer(["--data", data, ...args], {
    command,
    env: { DAYS_AHEAD: `${daysAhead}` },
  });
  onTestFinished(() => server.stop("SIGKILL"));
  const limitFiles = (size: string) =>
    execFileSync(findProgram("prlimit"), ["--pid", `${server.child.pid}`, `--fsize=${size}:`]);

  return {
    ...server,
    /** From now on the system refuses its writes to any file. */
    fillDisk: () => limitFiles("0"),
    freeDisk: () => limitFiles("unlimited"),
    async jumpClock() {
      server.child.kill("SIGUSR2");
      await expect.poll(server.output).toContain("The clock has jumped.");
    },
    /** Needs `--metrics-port`. */
    async metric(name: string) {
      const port = /Metrics on port: +(\d+)/.exec(server.output())?.[1];
      const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      return Number(new RegExp(`^oneball_${name} (.+)$`, "m").exec(text)?.[1]);
    },
  };
}

const TAP_IN = {
  name: "Tap-in",
  par: 1,
  tee: [0, 0],
  cup: [15, 0],
  outline: [
    [-50, -50],
    [50, -50],
    [50, 50],
    [-50, 50],
  ],
};

/** Three holes that `tapIn` sinks in one. */
export const TAP_INS = {
  format: "oneball-course",
  version: 1,
  title: "Tap-ins",
  holes: Array(3).fill(TAP_IN),
};

/** Resolves when the player sees the hole on the card. */
export async function tapIn({ room, state }) {
  const holes = state.card.length;
  await expect.poll(() => state.hole).toBe(holes);
  room.send("roll", { x: 1, y: 0, force: 0.3 });
  await expect.poll(() => state.card.length, { interval: 2 }).toBe(holes + 1);
}
