// Release 0.1.0 kept one file for each entry, under the name that the entry has in the database.
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Database } from "./database.ts";
import { countedBytes, kindOf, LIFETIME_SECONDS } from "./store.ts";

/** With the suffix, it is a write that a crash cut short. */
const ENTRY_FILE = /^(round|course)-[0-9a-f]{64}(\.[0-9a-f-]{36})?$/;
/** These share a commit. It is also all the disk space and open files that the import needs. */
const FILES_AT_ONCE = 32;

/**
 * Moves those files into the database, and returns how many. Each is deleted only once it is committed.
 * Its expiry was its modification time, which a copy resets, so each gets a whole new lifetime.
 */
export async function importFiles(folder: string, database: Database): Promise<number> {
  async function move(name: string): Promise<void> {
    if (!name.includes(".")) {
      const value = await readFile(join(folder, name), "utf8");
      const kind = kindOf(name) as keyof typeof LIFETIME_SECONDS;
      await database.query(
        "INSERT INTO entries VALUES (:name, :kind, :bytes, :expires, :value) ON CONFLICT DO NOTHING",
        {
          name,
          kind,
          bytes: countedBytes(value),
          expires: Date.now() + LIFETIME_SECONDS[kind] * 1000,
          value,
        },
      );
    }
    await rm(join(folder, name));
  }

  const names = (await readdir(folder)).filter((name) => ENTRY_FILE.test(name));
  for (let first = 0; first < names.length; first += FILES_AT_ONCE) {
    await Promise.all(names.slice(first, first + FILES_AT_ONCE).map(move));
  }
  return names.length;
}
