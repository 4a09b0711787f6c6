// `node:sqlite` is synchronous, and a commit waits for the disk. So it runs in a thread of its own.
import { once } from "node:events";
import type { SQLInputValue, StatementSync } from "node:sqlite";
import { Worker } from "node:worker_threads";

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

export interface DatabaseError extends Error {
  /** SQLite's extended result code. There is none if the thread did not answer in time. */
  errcode?: number;
}

interface Request {
  id: number;
  sql: string;
  /** A script has none. */
  parameters?: Bindings;
}

interface Reply {
  id: number;
  rows?: Row[];
  error?: Pick<DatabaseError, "message" | "errcode">;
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
  const failure = ({ message, errcode }: DatabaseError): Reply["error"] => ({ message, errcode });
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
  function run({ id, sql, parameters }: Request): Reply {
    if (!parameters) {
      database.exec(sql);
      return { id, rows: [] };
    }
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return { id, rows: statement.all(parameters) as Row[] };
  }

  /** Group commit: all that queued up during one wait for the disk shares the next. */
  function commit(requests: Request[]): Reply[] {
    try {
      database.exec("BEGIN IMMEDIATE");
      const replies = requests.map(run);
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
      if (requests.length > 1 && error?.errcode !== SQLITE_BUSY)
        return requests.flatMap((one) => commit([one]));
      return requests.map(({ id }) => ({ id, error }));
    }
  }

  port.on("message", (first: Request | "close") => {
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

const errorOf = (error: Reply["error"]): DatabaseError => Object.assign(new Error(), error);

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
    throw errorOf(error);
  }

  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  thread.on("message", (replies: Reply[]) => {
    for (const reply of replies) waiting.get(reply.id)?.(reply);
  });

  function send(sql: string, parameters?: Bindings): Promise<Row[]> {
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      const answer = ({ rows, error }: Reply): void => {
        clearTimeout(timer);
        waiting.delete(id);
        if (rows) resolve(rows);
        else reject(errorOf(error));
      };
      const timer = setTimeout(answer, TIMEOUT_MS, { id, error: { message: "no answer from the disk" } });
      waiting.set(id, answer);
      thread.postMessage({ id, sql, parameters } satisfies Request);
    });
  }

  return {
    query: (sql, parameters = {}) => send(sql, parameters),
    script: (sql) => send(sql),
    async close() {
      thread.postMessage("close");
      await ended;
    },
  };
}
