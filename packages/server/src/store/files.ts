import { createHash, randomUUID } from "node:crypto";
import { access, constants, mkdir, open, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { BLOCK_BYTES, BYTES_PER_KIND, kindOf, type Store, StoreFull } from "./store.ts";

const SWEEP_MS = 10 * 60_000;

/** Hashed, so that no key can name a path, and names differ even where the disk ignores case. */
function fileName(key: string): string {
  return `${kindOf(key)}-${createHash("sha256").update(key).digest("hex")}`;
}
const OUR_FILE = /^[a-z]+-[0-9a-f]{64}(\.[0-9a-f-]{36})?$/;

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** One file an entry. Its modification time is set to the moment when it expires. */
export async function openFileStore(folder: string, bytesPerKind = BYTES_PER_KIND): Promise<Store> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => access(folder, constants.W_OK))
    .catch(({ code }) => {
      throw new Error(`Cannot write to ${folder} (${code}): choose another folder with --data.`);
    });

  const sizes = new Map<string, number>();
  const used = new Map<string, number>();
  function account(name: string, bytes: number): void {
    used.set(kindOf(name), (used.get(kindOf(name)) ?? 0) + bytes - (sizes.get(name) ?? 0));
    if (bytes > 0) sizes.set(name, bytes);
    else sizes.delete(name);
  }

  /** Work on one file happens in the order in which it was asked for. */
  const queues = new Map<string, Promise<unknown>>();
  function inTurn<T>(name: string, work: (path: string) => Promise<T>): Promise<T> {
    const result = (queues.get(name) ?? Promise.resolve()).then(() => work(join(folder, name)));
    const last: Promise<unknown> = result
      .catch(() => {})
      .then(() => queues.get(name) === last && queues.delete(name));
    queues.set(name, last);
    return result;
  }

  /** Deletes the file if it has expired, and tells whether it is still there. */
  async function isLive(name: string, path: string): Promise<boolean> {
    const file = await stat(path).catch(unlessMissing);
    const live = file !== undefined && file.mtimeMs > Date.now();
    if (file && !live) await rm(path, { force: true });
    account(name, live ? Math.max(file.size, BLOCK_BYTES) : 0);
    return live;
  }

  async function sweep(): Promise<void> {
    for (const name of await readdir(folder)) {
      // A draft belongs to its entry's queue, so one that is being written is left alone.
      if (OUR_FILE.test(name))
        await inTurn(name.split(".")[0] ?? name, () => isLive(name, join(folder, name)));
    }
  }

  /** Written beside the entry and then renamed, so a crash leaves the old value or the new, never half. */
  async function write(path: string, value: string, expires: Date): Promise<void> {
    const draft = `${path}.${randomUUID()}`;
    const file = await open(draft, "w", 0o600);
    try {
      await file.writeFile(value);
      await file.utimes(expires, expires);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  }

  await sweep();
  const sweeper = setInterval(() => sweep().catch(() => {}), SWEEP_MS).unref();

  return {
    get(key) {
      const name = fileName(key);
      return inTurn(name, async (path) => ((await isLive(name, path)) ? readFile(path, "utf8") : undefined));
    },

    set(key, value, seconds) {
      const name = fileName(key);
      return inTurn(name, (path) => {
        const bytes = Math.max(Buffer.byteLength(value), BLOCK_BYTES);
        if ((used.get(kindOf(name)) ?? 0) - (sizes.get(name) ?? 0) + bytes > bytesPerKind) {
          throw new StoreFull(kindOf(name), bytesPerKind);
        }
        account(name, bytes);
        return write(path, value, new Date(Date.now() + seconds * 1000));
      });
    },

    delete(key) {
      const name = fileName(key);
      return inTurn(name, (path) => rm(path, { force: true }).then(() => account(name, 0)));
    },

    async close() {
      clearInterval(sweeper);
      await Promise.all(queues.values());
    },
  };
}
