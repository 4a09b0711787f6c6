/**
 * What outlives a process: saved rounds, uploaded courses, replays. Files by default, and Redis in a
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

export class StoreFull extends Error {
  readonly status = 507;
  readonly expose = true;
}
