import { quote } from "@oneball/shared/course/reading";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { clockTime } from "@oneball/shared/replay/clock";
import type { Command } from "commander";
import { createLog } from "../log.ts";
import type { ServerOptions } from "../options.ts";
import type { Signed } from "../records/format.ts";
import { tablesOf } from "../records/ranking.ts";
import { createRecordStore, type RecordStore } from "../records/record-store.ts";
import { openSqliteStore } from "../store/sqlite.ts";
import type { Store } from "../store/store.ts";
import { option, redisUrl } from "./options.ts";

type Where = Pick<ServerOptions, "data" | "redis">;

async function openStore({ data, redis }: Where): Promise<Store> {
  if (!redis) return openSqliteStore(data, { beside: true });
  // Loaded here, so that the other commands start without Colyseus.
  const { connectRedis } = await import("../cluster/connect.ts");
  const { redisStore } = await import("../cluster/redis-store.ts");
  return redisStore(await connectRedis(redis, createLog("silent")));
}

/** By title, which puts the daily holes in the order of their dates. */
async function coursesIn(records: RecordStore): Promise<Signed[]> {
  const courses: Signed[] = [];
  for await (const course of records.all()) courses.push(course);
  return courses.sort((a, b) => a.title.localeCompare(b.title) || a.rules - b.rules);
}

const counted = (count: number, what: string): string => `${count} ${what}${count === 1 ? "" : "s"}`;

async function list(records: RecordStore, search = ""): Promise<void> {
  const lines: string[] = [];
  const has = (text: string): boolean => text.toLowerCase().includes(search.toLowerCase());
  for (const { title, courseId, rules, entries } of await coursesIn(records)) {
    const found = entries.filter(({ id, name }) => [title, courseId, id, name].some(has));
    if (found.length === 0) continue;
    lines.push(`${quote(title)}, ${courseId}${rules === RULES_VERSION ? "" : `, under rules ${rules}`}`);
    for (const table of tablesOf(found)) {
      lines.push(`  ${counted(table.players, "player")}, ${table.mode}`);
      for (const { id, date, strokes, ticks, name } of table.entries) {
        const score = `${counted(strokes, "stroke").padEnd(11)}${clockTime(ticks).padStart(8)}`;
        lines.push(`    ${id}  ${date}  ${score}  ${quote(name)}`);
      }
    }
  }
  console.log(lines.join("\n") || (search ? "No entry matches." : "No result has been signed."));
}

async function remove(records: RecordStore, ids: string[]): Promise<void> {
  const missing = new Set(ids);
  for (const course of await coursesIn(records)) {
    for (const entry of course.entries.filter(({ id }) => missing.delete(id))) {
      await records.remove(course, entry);
      console.log(`Removed ${quote(entry.name)} from ${quote(course.title)}.`);
    }
  }
  if (missing.size > 0) throw new Error(`There is no entry ${[...missing].map(quote).join(" or ")}.`);
}

export function addRecordsCommand(program: Command): void {
  const command = program
    .command("records")
    .description("list and remove signed records, also while the server runs")
    .addOption(option("--data <folder>", "the server's data folder"))
    .addOption(option("--redis <url>", "the cluster's Redis", redisUrl))
    .configureHelp({ showGlobalOptions: true });

  async function run(work: (records: RecordStore) => Promise<void>): Promise<void> {
    let store: Store | undefined;
    // Such as `head`, when it has read enough.
    process.stdout.on("error", () => {});
    try {
      store = await openStore(command.opts<Where>());
      await work(createRecordStore(store, createLog("warn", process.stderr)));
    } catch (error) {
      console.error((error as Error).message);
      process.exitCode = 1;
    }
    await store?.close();
  }

  command
    .command("list", { isDefault: true })
    .description("list the entries, each with its id")
    .argument("[text]", "only those with this in their team's name, their course's title or an id")
    .action((search?: string) => run((records) => list(records, search)));
  command
    .command("remove")
    .description("remove entries, with their replays")
    .argument("<id...>", "as the list gives it")
    .action((ids: string[]) => run((records) => remove(records, ids)));
}
