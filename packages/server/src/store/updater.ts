// Entries that any process of a cluster may change, by compare-and-set.
import { Refused } from "../refused.ts";
import type { Store } from "./store.ts";

/** A write is lost only to another process's, which has then got all of its own done. */
const MOST_ATTEMPTS = 20;

/** Of entries that are stored as JSON. */
interface EntryFormat<Value> {
  /** There is no text if the key has no entry. */
  read(text: string | undefined, key: string): Value;
  /** For how long this is to be kept from now. */
  seconds(value: Value): number;
}

/**
 * Resolves once the change has been stored. `change` may be called again, on a newer copy. If it throws, it must
 * have changed nothing.
 */
export type Updater<Value> = <Result>(key: string, change: (value: Value) => Result) => Promise<Result>;

interface Waiting<Value> {
  change(value: Value): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Returns the way to tell its caller how it went. */
function apply<Value>({ change, resolve, reject }: Waiting<Value>, value: Value): () => void {
  try {
    const result = change(value);
    return () => resolve(result);
  } catch (error) {
    return () => reject(error);
  }
}

export function createUpdater<Value>(store: Store, format: EntryFormat<Value>): Updater<Value> {
  /** By key, while a write is under way: the changes for the next one. */
  const queues = new Map<string, Waiting<Value>[]>();

  async function commit(key: string, batch: Waiting<Value>[]): Promise<void> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const stored = await store.get(key);
      const value = format.read(stored, key);
      const before = JSON.stringify(value);
      const answers = batch.map((waiting) => apply(waiting, value));
      const after = JSON.stringify(value);
      if (after !== before && !(await store.swap(key, stored, after, format.seconds(value)))) continue;
      for (const answer of answers) answer();
      return;
    }
    throw new Refused("unavailable");
  }

  /** Changes that come at once share a few writes. */
  async function drain(key: string, queue: Waiting<Value>[]): Promise<void> {
    queues.set(key, queue);
    while (queue.length > 0) {
      const batch = queue.splice(0);
      await commit(key, batch).catch((error) => {
        for (const { reject } of batch) reject(error);
      });
    }
    queues.delete(key);
  }

  return (key, change) =>
    new Promise((resolve, reject) => {
      const waiting = { change, resolve, reject };
      if (queues.has(key)) queues.get(key)?.push(waiting);
      else void drain(key, [waiting]);
    });
}
