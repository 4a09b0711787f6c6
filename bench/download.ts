import { setTimeout as sleep } from "node:timers/promises";
import { COURSE_TITLES } from "@oneball/shared/course/holes/text";
import type { CourseListing } from "@oneball/shared/course/listing";
import { Client } from "colyseus.js";
import { drawBack, inGame } from "../tests/support/play.ts";
import { type Report, rounded } from "./report.ts";
import { startBuiltGame } from "./waits/built.ts";

const TARGET_KB = 250;
/** A round's first putt starts the downloads for the rest of it, which take far less than this. */
const AFTER_PUTT_MS = 2000;

/** Browsers ask for Brotli only over https and on localhost. On a LAN they get gzip. */
const LINKS = [
  { over: "https or localhost", encodings: "gzip, br" },
  { over: "plain http on a LAN", encodings: "gzip" },
];
const ROOMS = [
  { into: "a lobby", lobby: true },
  { into: "a round", lobby: false },
];
/** It needs more than the islands do: its setting, its obstacles and its holes' words. */
const LATER_NINE = {
  into: "a round in the workshop",
  lobby: false,
  locale: "fr",
  title: COURSE_TITLES.workshop,
};
const CASES = LINKS.flatMap((link) => [
  ...ROOMS.flatMap((room) =>
    ["en", "es", "de", "fr"].map((locale) => ({ ...link, ...room, locale, title: COURSE_TITLES.eighteen })),
  ),
  { ...link, ...LATER_NINE },
]);

export async function run(): Promise<Report[]> {
  const game = await startBuiltGame();
  const offered: CourseListing[] = await (await fetch(new URL("courses", game.url))).json();
  const rows: Report["rows"] = [];
  for (const { over, encodings, into, lobby, locale, title } of CASES) {
    const course = offered.find((listing) => listing.title === title)?.id;
    const room = await new Client(game.url).create("game", { mode: "free", lobby, course });
    const page = await game.open("about:blank", { locale });
    const devtools = await page.context().newCDPSession(page);
    const sizes: number[] = [];
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => sizes.push(encodedDataLength));
    await devtools.send("Network.enable");
    await devtools.send("Network.setExtraHTTPHeaders", { headers: { "Accept-Encoding": encodings } });

    await page.goto(`${game.url}?room=${room.roomId}&quality=low`);
    // The course behind the name field loads while a person types.
    await page.waitForLoadState("networkidle");
    await page.locator("[name=name]").press("Enter");
    await inGame(page);
    if (lobby) await page.locator(".qr svg").waitFor({ state: "attached" });
    await drawBack(page, { x: 1, y: 0 }, 0.3);
    const total = (): number => sizes.reduce((sum, size) => sum + size, 0) / 1000;
    const [requests, kB] = [sizes.length, total()];
    await page.mouse.up();
    await sleep(AFTER_PUTT_MS);
    rows.push({
      over,
      into,
      language: locale,
      requests,
      kB: rounded(kB),
      target: TARGET_KB,
      met: kB <= TARGET_KB ? "yes" : "no",
      "kB after it": rounded(total() - kB),
    });
    await page.context().close();
    await room.leave();
  }
  await game.stop();
  const method =
    "Every response, headers included, that Chromium takes in between opening an invite link with an empty cache and letting go of a putt, and those in the two seconds after. In a lobby that putt is on the warm-up green, once the QR code is there.";
  return [{ title: "Download before the first putt", method, rows }];
}
