// `node:sqlite` is synchronous, and a commit waits for the disk. So it runs in a thread of its own.
import { once } from "node:events";
import type { SQLInputValue, StatementSync } from "node:sqlite";
import { Worker } from "node:worker_threads";
import { type Call, callerOf, type Reply } from "../thread-calls.ts";

export type Row = Record<string, unknown>;
type Bindings = Record<string, SQLInputValue>;

export interface DatabaseOptions {
  file: string;
  /** A second, empty database. The system's lock on it ends with the process, however that ends. */
  lockFile?: string;
  /** Run once, outside any transaction. */
  setup: string;
}

export interface Database {
  /** Runs one statement, and resolves once it is committed. Rejects with a `DatabaseError`. */
  query(sql: string, parameters?: Bindings): Promise<Row[]>;
  /** The same for several statements, which are committed together or not at all. */
  script(sql: string): Promise<unknown>;
  close(): Promise<void>;
}

/** Plain data, since an error would lose its code on the way from the thread. */
export interface DatabaseError {
  message: string;
  /** SQLite's extended result code. There is none if the thread did not answer in time. */
  errcode?: number;
}

interface Request {
  sql: string;
  /** A script has none. */
  parameters?: Bindings;
}

/** A disk that has not answered by then counts as failed, though the statement may still be run. */
const TIMEOUT_MS = 10_000;

/**
 * The thread's whole program. It is started from this function's text, since the bundle is one file,
 * so it can refer to nothing outside itself.
 */
function databaseThread(): void {
  const { parentPort, receiveMessageOnPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
  const { file, lockFile, setup }: DatabaseOptions = workerData;
  const port = parentPort as NonNullable<typeof parentPort>;
  const failure = ({ message, errcode }: DatabaseError): DatabaseError => ({ message, errcode });
  const SQLITE_BUSY = 5;

  let database: InstanceType<typeof DatabaseSync>;
  let lock: typeof database | undefined;
  try {
    lock = lockFile ? new DatabaseSync(lockFile) : undefined;
    lock?.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    database = new DatabaseSync(file);
    database.exec(setup);
    port.postMessage({});
  } catch (error) {
    port.postMessage({ error: failure(error as DatabaseError) });
    return;
  }

  const statements = new Map<string, StatementSync>();
  function run({ sql, parameters }: Request): unknown {
    if (!parameters) return database.exec(sql);
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement.all(parameters);
  }

  /** Group commit: all that queued up during one wait for the disk shares the next. */
  function commit(requests: Call<Request>[]): Reply[] {
    try {
      database.exec("BEGIN IMMEDIATE");
      const replies = requests.map((request) => ({ id: request.id, result: run(request) }));
      database.exec("COMMIT");
      return replies;
    } catch (thrown) {
      try {
        database.exec("ROLLBACK");
      } catch {
        // After some errors SQLite has rolled back by itself.
      }
      const error = failure(thrown as DatabaseError);
      // A write that does not fit must not fail the reads and the smaller writes beside it.
      if (requests.length > 1 && error.errcode !== SQLITE_BUSY)
        return requests.flatMap((one) => commit([one]));
      return requests.map(({ id }) => ({ id, error }));
    }
  }

  port.on("message", (first: Call<Request> | "close") => {
    const messages = [first];
    for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
      messages.push(next.message);
    }
    const requests = messages.filter((message) => message !== "close");
    if (requests.length > 0) port.postMessage(commit(requests));
    if (requests.length === messages.length) return;
    database.close();
    lock?.close();
    port.close();
  });
}

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const thread = new Worker(`(${databaseThread})()`, {
    eval: true,
    workerData: options,
    execArgv: ["--disable-warning=ExperimentalWarning"],
  });
  const ended = new Promise((resolve) => thread.once("exit", resolve));
  const [{ error }] = await once(thread, "message");
  if (error) {
    await thread.terminate();
    throw error;
  }

  const call = callerOf<Request, Row[]>(thread, TIMEOUT_MS);
  return {
    query: (sql, parameters = {}) => call({ sql, parameters }),
    script: (sql) => call({ sql }),
    async close() {
      thread.postMessage("close");
      await ended;
    },
  };
}
