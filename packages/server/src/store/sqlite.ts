import { access, constants, mkdir, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createLog, type Log } from "../log.ts";
import { Refused } from "../refused.ts";
import { type Database, type DatabaseError, openDatabase } from "./database.ts";
import { importFiles } from "./import-files.ts";
import {
  BYTES_PER_KIND,
  countedBytes,
  EVICTED_AT_ONCE,
  evictableWithin,
  kindOf,
  overQuota,
  READ_AT_ONCE,
  type Store,
  spaceReserved,
} from "./store.ts";
import { migrateTables, nameOf, SETUP, versionOf } from "./tables.ts";

export interface SqliteOptions {
  log?: Log;
  bytesPerKind?: number;
  /** What uploads must leave free on the disk. */
  reservedBytes?: number;
  sweepMs?: number;
  /** For a command that works beside a server. It takes no lock, and creates and migrates nothing. */
  beside?: boolean;
}

export const DATABASE_FILE = "oneball.sqlite";
/** Some 10,000 rounds, and the journal. */
const RESERVED_BYTES = 50e6;
const SWEEP_MS = 3600_000;
/** A sweep commits this many at a time, so that saves get their turn in between. */
const SWEEP_ENTRIES = 200;
/** So that retries do not fill the log. */
const LOG_GAP_MS = 60_000;

const SQLITE_BUSY = 5;
const SQLITE_FULL = 13;
/** What a user's disk quota, or a limit on the size of a file, gives. */
const SQLITE_IOERR_WRITE = 778;

const GET = "SELECT value FROM entries WHERE name = :name AND (expires IS NULL OR expires > :now)";
/** Returns no row if the entry would grow past the quota. */
const SET = `
  INSERT INTO entries SELECT :name, :kind, :bytes, :expires, :value
  WHERE :bytes - ifnull((SELECT bytes FROM entries WHERE name = :name), 0)
    <= max(:quota - ifnull((SELECT bytes FROM usage WHERE kind = :kind), 0), 0)
  ON CONFLICT DO UPDATE SET bytes = :bytes, expires = :expires, value = :value
  RETURNING name`;
const SET_ONCE = "INSERT INTO entries VALUES (:name, :kind, :bytes, NULL, :value) ON CONFLICT DO NOTHING";
const SWAP = `
  UPDATE entries SET kind = :kind, bytes = :bytes, expires = :expires, value = :value
  WHERE name = :name AND value = :expected RETURNING name`;
const SWAP_NEW = `
  INSERT INTO entries VALUES (:name, :kind, :bytes, :expires, :value)
  ON CONFLICT DO UPDATE SET bytes = :bytes, expires = :expires, value = :value WHERE expires <= :now
  RETURNING name`;
const DELETE = "DELETE FROM entries WHERE name = :name";
/** A name is its kind, a hyphen and a hash, and a full stop sorts just after a hyphen. */
const VALUES = `
  SELECT name, value FROM entries WHERE name > :after AND name < :kind || '.' AND expires > :now
  ORDER BY name LIMIT ${READ_AT_ONCE}`;
const EVICT = `
  DELETE FROM entries WHERE rowid IN (
    SELECT rowid FROM entries WHERE expires < :before AND kind = :kind ORDER BY expires LIMIT ${EVICTED_AT_ONCE})`;
const SWEEP = `
  DELETE FROM entries WHERE name IN (SELECT name FROM entries WHERE expires <= :before LIMIT ${SWEEP_ENTRIES})
  RETURNING name`;
/** The file never shrinks, but what deleted entries took is used again. */
const FREE_BYTES = "SELECT freelist_count * page_size AS bytes FROM pragma_freelist_count, pragma_page_size";

async function openFolder(folder: string, log: Log): Promise<Database> {
  const file = join(folder, DATABASE_FILE);
  await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => access(folder, constants.W_OK))
    // SQLite would make it readable by all.
    .then(() => writeFile(file, "", { flag: "wx", mode: 0o600 }))
    .catch(({ code, path }) => {
      if (code === "EEXIST" && path === file) return;
      throw new Error(`Cannot write to ${folder} (${code}): choose another folder with --data.`);
    });

  let database: Database | undefined;
  try {
    database = await openDatabase({ file, lockFile: join(folder, "oneball.lock"), setup: SETUP });
    await migrateTables(database);
    const files = await importFiles(folder, database);
    if (files > 0) log.info({ files }, "moved the data folder's files into its database");
    return database;
  } catch (error) {
    await database?.close();
    const { errcode, message } = error as DatabaseError;
    throw new Error(
      errcode === SQLITE_BUSY
        ? `Another server is using ${folder}: stop it, or choose another folder with --data.`
        : `Cannot use ${file} (${message}): put that right, or choose another folder with --data.`,
    );
  }
}

async function openBeside(folder: string): Promise<Database> {
  const file = join(folder, DATABASE_FILE);
  let database: Database | undefined;
  try {
    await access(file, constants.W_OK);
    database = await openDatabase({ file, setup: SETUP });
    await versionOf(database);
    return database;
  } catch (error) {
    await database?.close();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use ${file} (${code ?? message}): give the server's --data or --redis.`);
  }
}

/** The store of a data folder, which one server at a time can open. */
export async function openSqliteStore(folder: string, options: SqliteOptions = {}): Promise<Store> {
  const {
    log = createLog("silent"),
    bytesPerKind = BYTES_PER_KIND,
    reservedBytes = RESERVED_BYTES,
    sweepMs = SWEEP_MS,
  } = options;
  const database = await (options.beside ? openBeside(folder) : openFolder(folder, log));

  let loggedAt = -Infinity;
  const query: Database["query"] = (sql, bindings) =>
    database.query(sql, bindings).catch(({ errcode, message }: DatabaseError) => {
      if (performance.now() - loggedAt >= LOG_GAP_MS) {
        loggedAt = performance.now();
        log.warn({ why: message }, "the database failed");
      }
      throw errcode === SQLITE_FULL || errcode === SQLITE_IOERR_WRITE
        ? new Refused("storeFull", "This server's disk is full.")
        : new Refused("unavailable", "The server cannot use its database just now. Try again shortly.");
    });

  async function get(key: string): Promise<string | undefined> {
    const [row] = await query(GET, { name: nameOf(key), now: Date.now() });
    return row?.value as string | undefined;
  }

  async function freeBytes(): Promise<number> {
    const [{ bavail, bsize }, [inFile]] = await Promise.all([statfs(folder), query(FREE_BYTES)]);
    return bavail * bsize + Number(inFile?.bytes);
  }

  // A sweep deletes only what had expired by the one before. So a clock that jumps ahead deletes nothing
  // until it has stayed there for that long, and by then the rooms have renewed all that they use.
  let sweptAt = Date.now();
  async function sweep(): Promise<void> {
    const before = Math.min(sweptAt, Date.now());
    sweptAt = Date.now();
    while ((await query(SWEEP, { before })).length === SWEEP_ENTRIES);
  }
  const sweeper = setInterval(() => sweep().catch(() => {}), sweepMs).unref();

  const entry = (key: string, value: string): Record<string, string | number> => ({
    name: nameOf(key),
    kind: kindOf(key),
    bytes: countedBytes(value),
    value,
  });

  return {
    get,

    async set(key, value, seconds, quota = "kind") {
      if (quota === "upload" && (await freeBytes()) - value.length < reservedBytes) throw spaceReserved();
      const kind = kindOf(key);
      const bindings = {
        ...entry(key, value),
        expires: Date.now() + Math.ceil(seconds * 1000),
        quota: quota === "exempt" ? Number.MAX_SAFE_INTEGER : bytesPerKind,
      };
      let written = await query(SET, bindings);
      if (written.length === 0 && quota === "evicting") {
        // Queued together, so that no other write takes the room in between.
        const evicted = query(EVICT, { kind, before: Date.now() + evictableWithin(seconds) });
        [, written] = await Promise.all([evicted, query(SET, bindings)]);
      }
      if (written.length === 0) throw overQuota(kind, bytesPerKind);
    },

    async setOnce(key, value) {
      await query(SET_ONCE, entry(key, value));
      return (await get(key)) as string;
    },

    async swap(key, expected, value, seconds) {
      const expires = Date.now() + Math.ceil(seconds * 1000);
      const written = await (expected === undefined
        ? query(SWAP_NEW, { ...entry(key, value), expires, now: Date.now() })
        : query(SWAP, { ...entry(key, value), expires, expected }));
      return written.length > 0;
    },

    async delete(key) {
      await query(DELETE, { name: nameOf(key) });
    },

    async *values(kind) {
      for (let after = `${kind}-`; after; ) {
        const rows = await query(VALUES, { kind, after, now: Date.now() });
        yield* rows.map(({ value }) => value as string);
        after = rows.at(-1)?.name as string;
      }
    },

    close() {
      clearInterval(sweeper);
      return database.close();
    },
  };
}
