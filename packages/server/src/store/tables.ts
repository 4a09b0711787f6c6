import { createHash } from "node:crypto";
import type { Database } from "./database.ts";
import { kindOf } from "./store.ts";

/**
 * A rollback journal, unlike a write-ahead log, leaves every commit in the one file, and works on disks
 * that cannot share memory. It is kept between commits, so its space is still there when the disk fills.
 * Another program that reads the file, to back it up, makes a commit wait for up to `busy_timeout` ms.
 */
export const SETUP = `
  PRAGMA busy_timeout = 2000;
  PRAGMA journal_mode = PERSIST;
  PRAGMA journal_size_limit = 4000000;
  PRAGMA synchronous = FULL`;

/** Each takes the database to the next `user_version`. Never change one that has been released. */
const MIGRATIONS = [
  `CREATE TABLE entries (
     name TEXT PRIMARY KEY,
     kind TEXT NOT NULL,
     bytes INTEGER NOT NULL, -- What the quota counts.
     expires INTEGER, -- Milliseconds since 1970, or null for never.
     value TEXT NOT NULL
   );
   CREATE INDEX entries_by_expiry ON entries (expires);
   CREATE TABLE usage (kind TEXT PRIMARY KEY, bytes INTEGER NOT NULL);
   CREATE TRIGGER count_insert AFTER INSERT ON entries BEGIN
     INSERT INTO usage VALUES (new.kind, new.bytes) ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
   END;
   CREATE TRIGGER count_update AFTER UPDATE ON entries WHEN new.bytes != old.bytes BEGIN
     UPDATE usage SET bytes = bytes + new.bytes - old.bytes WHERE kind = new.kind;
   END;
   CREATE TRIGGER count_delete AFTER DELETE ON entries BEGIN
     UPDATE usage SET bytes = bytes - old.bytes WHERE kind = old.kind;
   END`,
];

/** Rejects if it is newer than this release knows. */
export async function versionOf(database: Database): Promise<number> {
  const [row] = await database.query("PRAGMA user_version");
  const version = Number(row?.user_version);
  if (version > MIGRATIONS.length) throw new Error(`its version ${version} needs a newer Oneball`);
  return version;
}

export async function migrateTables(database: Database): Promise<void> {
  const version = await versionOf(database);
  for (const [index, steps] of MIGRATIONS.entries()) {
    if (index >= version) await database.script(`${steps}; PRAGMA user_version = ${index + 1}`);
  }
}

/** An entry's name holds a hash of its key, so the file gives away no room's code. */
export function nameOf(key: string): string {
  return `${kindOf(key)}-${createHash("sha256").update(key).digest("hex")}`;
}
