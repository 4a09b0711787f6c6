import { setTimeout as sleep } from "node:timers/promises";
import { type Report, rounded } from "./report.ts";
import { withRig } from "./server/rig.ts";
import { ROOM_PLAYERS } from "./server/variants.ts";

const PLAYERS = 256;
const MINUTES = 10;
const ROOMS_A_MINUTE = 30;

export function run(): Promise<Report[]> {
  return withRig("oneball", false, async ({ server, load, addPlayers }) => {
    await addPlayers(PLAYERS);
    const rows: Report["rows"] = [];
    for (let minute = 1; minute <= MINUTES; minute++) {
      for (let room = 0; room < ROOMS_A_MINUTE; room++) {
        await load.call("closeOldestRoom");
        await Promise.all([addPlayers(ROOM_PLAYERS), sleep(60_000 / ROOMS_A_MINUTE)]);
      }
      const { liveBytes, residentBytes } = await server.call("memory");
      const { putts, closed } = await load.call("read");
      rows.push({
        minute,
        "live MB": rounded(liveBytes / 1e6),
        "resident MB": rounded(residentBytes / 1e6),
        putts,
        dropped: closed,
      });
    }
    const method = `${PLAYERS} players, with one room closing and another opening every ${60 / ROOMS_A_MINUTE} s. Live memory is the heap and buffers after a collection.`;
    return [{ title: "Memory over time", method, rows }];
  });
}
