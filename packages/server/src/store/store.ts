/**
 * What outlives a process: saved rounds and uploaded courses. Files by default, and Redis in a
 * cluster, where every process sees the same entries. Everything in it expires.
 *
 * A key is `kind:name`, such as `course:9f2c`. Reading never fails for a strange key; it finds nothing.
 */
export interface Store {
  get(key: string): Promise<string | undefined>;
  /** Rejects with `StoreFull` when there is no space left for this kind of entry. */
  set(key: string, value: string, seconds: number): Promise<void>;
  delete(key: string): Promise<void>;
  /** Resolves once every write so far has landed. */
  close(): Promise<void>;
}

/** For each kind of entry, so that a pile of uploads cannot crowd out the saved rounds. */
export const BYTES_PER_KIND = 500e6;
/** Even a tiny entry takes a block of the disk, and is counted as one. */
export const BLOCK_BYTES = 4096;

export function kindOf(key: string): string {
  return /^[a-z]{1,20}(?=[:-])/.exec(key)?.[0] ?? "other";
}

export class StoreFull extends Error {
  readonly status = 507;
  readonly expose = true;

  constructor(kind: string, bytes: number) {
    super(`This server has no space for another ${kind}: the limit is ${bytes / 1e6} MB.`);
  }
}
