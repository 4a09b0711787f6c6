// The simulator's contested touches again, with a real server, real sockets and real pages.
import { startGame } from "../tests/support/browser.ts";
import { join } from "../tests/support/play.ts";
import { uploadCourse } from "../tests/support/server.ts";
import { openSlowProxy } from "../tests/support/slow-proxy.ts";
import { errorFigures, pooled } from "./network/contested.ts";
import { OPEN_GREEN } from "./network/greens.ts";
import { badLink } from "./network/link.ts";
import { openRoom, type Played } from "./network/live.ts";
import { type Report, rounded } from "./report.ts";

/** The players in each of the rooms, which play side by side. Four and eight each get over 500 touches. */
const ROOMS = [2, 4, 4, 8];
const SECONDS = 540;
const SEED = 201;

/** Painting in software would take both cores of a small machine, and hold up the players and the proxy. */
function paintNothing(): void {
  Object.assign(window.oneball?.stage ?? {}, { draw() {} });
  document.body.style.visibility = "hidden";
}

export async function run(): Promise<Report[]> {
  const game = await startGame();
  const course = await uploadCourse(game.url, OPEN_GREEN);
  const proxy = await openSlowProxy(game.url, badLink(150));
  const starts: (() => Promise<Played & { players: number }>)[] = [];
  for (const [index, players] of ROOMS.entries()) {
    const { code, play } = await openRoom(proxy.url, course, players, SEED + index);
    const page = await join(game, `${proxy.url}?room=${code}`, "Watched");
    await page.evaluate(paintNothing);
    starts.push(async () => ({ players, ...(await play(page, SECONDS)) }));
  }
  const played = await Promise.all(starts.map((start) => start()));
  proxy.close();
  await game.stop();

  const rows = [...new Set(ROOMS)].map((players) => {
    const rooms = played.filter((room) => room.players === players);
    const total = (part: "frames" | "unknown"): number => rooms.reduce((sum, room) => sum + room[part], 0);
    return {
      players,
      "frames/s": rounded(total("frames") / rooms.length / SECONDS),
      "frames left out %": rounded((100 * total("unknown")) / total("frames")),
      ...errorFigures(pooled(rooms)),
    };
  });
  const method = `As in the simulator, for ${SECONDS} s of real time. One player in each room is the built page in Chromium, which predicts each frame but paints nothing, and the others run the page's connection in Node. All go through a TCP proxy with the simulator's delays and losses at 150 ms. Only the page's frames count. The truth is the server's patches, stepped on for the ticks between them; frames for which that is not known, as beside a putt, are left out.`;
  return [{ title: "Contested touches in Chromium", method, rows }];
}
