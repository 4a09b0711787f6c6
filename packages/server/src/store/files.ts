export { openSqliteStore as openFileStore } from "./sqlite.ts";
