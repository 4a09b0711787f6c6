import { ONEBALL } from "./server.ts";

/** The command, with its heap capped as the docs say and a hard limit on its open files. */
export function limitedCommand({ heapMegabytes, openFiles }: { heapMegabytes: number; openFiles: number }) {
  const [node = "", ...rest] = ONEBALL;
  // The young generation is capped too: left to grow as large as the old, it makes V8 collect without pause.
  const heap = [`--max-old-space-size=${heapMegabytes}`, "--max-semi-space-size=16"];
  return ["sh", "-c", `ulimit -n ${openFiles} && exec "$@"`, "sh", node, ...heap, ...rest];
}
