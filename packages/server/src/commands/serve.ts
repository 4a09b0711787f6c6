import { type Command, InvalidArgumentError, Option } from "commander";
import proxyaddr from "proxy-addr";
import { renderUnicodeCompact } from "uqr";
import { z } from "zod";
import { LOG_LEVELS } from "../log.ts";
import type { ServerOptions } from "../options.ts";
import type { RunningServer } from "../server.ts";
import { TIMEOUTS, type Timeouts } from "../timeouts.ts";
import { option, redisUrl } from "./options.ts";

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
const port = wholeNumber(0, 65535);
const count = wholeNumber(1, 1_000_000);

function pageUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError("Give an address such as https://example.com/golf/.");
  }
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

function proxies(text: string): string[] {
  const list = text.split(",").map((entry) => entry.trim());
  try {
    proxyaddr.compile(list);
  } catch {
    throw new InvalidArgumentError('Give addresses or ranges with commas between, or "loopback".');
  }
  return list;
}

function processName(text: string): string {
  if (/^[\w-]{1,32}$/.test(text)) return text;
  throw new InvalidArgumentError("Give up to 32 letters, digits and hyphens.");
}

function timeouts(text: string): Partial<Timeouts> {
  try {
    return z.partialRecord(z.enum(Object.keys(TIMEOUTS)), z.int().positive()).parse(JSON.parse(text));
  } catch {
    throw new InvalidArgumentError(
      `Give a JSON object of milliseconds, from: ${Object.keys(TIMEOUTS).join(", ")}.`,
    );
  }
}

function printBanner({ url, shareUrl, metricsPort }: RunningServer): void {
  console.log(`\nOneball is ready.\n\n  On this computer:  ${url}`);
  if (metricsPort) console.log(`  Metrics on port:   ${metricsPort}`);
  if (shareUrl) console.log(`  For your friends:  ${shareUrl}\n\n${renderUnicodeCompact(shareUrl)}`);
  console.log("");
}

function printShared(url: string): void {
  console.log(`\n  Over the internet:  ${url}\n\n${renderUnicodeCompact(url)}\n`);
}

function superviseProcess({ stop, unsavedRounds, log }: RunningServer): void {
  const exit = (code: number): Promise<never> =>
    stop().then(() => process.exit(unsavedRounds() > 0 ? 1 : code));
  // SIGHUP is a terminal window being closed.
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => exit(0));
  // Whatever was reading the log may go away. That is no reason to end the games.
  process.stdout.on("error", () => {});
  process.on("unhandledRejection", (err) => log.error({ err }, "a promise failed unheard"));
  process.on("uncaughtException", (err) => {
    log.error({ err }, "a fault outside any room");
    void exit(1);
  });
}

export function addServeCommand(program: Command): void {
  const serve = program.command("serve").description("serve the game");
  const options = [
    option("--port <number>", "port for the page and the sockets; 0 picks a free one", port),
    option("--host <address>", "address to listen on (default: all)"),
    option("--public-url <url>", "the page's address, for invite links", pageUrl),
    // Not from the environment, where a forgotten variable would open the game to the internet.
    new Option("--share", "also serve over the internet, through a tunnel of cloudflared's").conflicts(
      "redis",
    ),
    option("--trust-proxy <addresses>", "believe X-Forwarded-For from these proxies", proxies),
    option("--data <folder>", "where rounds, uploads and records are kept"),
    option("--courses <folder>", "course files to offer beside the built-in ones"),
    option("--redis <url>", "join the cluster on this Redis, and keep the data there", redisUrl),
    option("--name <name>", "this process's name in the cluster, as the proxy knows it", processName),
    option("--max-rooms <number>", "rooms in this process", count),
    option("--max-connections <number>", "players and spectators in this process", count),
    option("--max-rooms-per-address <number>", "rooms opened from one address", count),
    option("--max-connections-per-address <number>", "players and spectators from one address", count),
    option("--metrics-port <number>", "serve Prometheus metrics on this port", port),
    option("--metrics-host <address>", "address to serve the metrics on"),
    option("--log-level <level>", "how much to log").choices(LOG_LEVELS),
    option("--client <folder>", "the built page").hideHelp(),
    option("--timeouts <json>", "other timeouts, for tests", timeouts).hideHelp(),
    new Option("--no-banner", "leave out the addresses and the QR code"),
  ];
  for (const each of options) serve.addOption(each);

  serve.action(async ({ banner, ...given }: ServerOptions & { banner: boolean }) => {
    // Loaded here, so that the other commands start without Colyseus.
    const { startServer } = await import("../server.ts");
    const server = await startServer({ ...given, onShared: banner ? printShared : undefined }).catch(
      (error: Error) => serve.error(error.message),
    );
    superviseProcess(server);
    if (banner) printBanner(server);
  });
}
