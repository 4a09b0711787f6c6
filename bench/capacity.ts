import { setTimeout as sleep } from "node:timers/promises";
import { type Report, rounded } from "./report.ts";
import { watch, withRig } from "./server/rig.ts";
import { ROOM_PLAYERS, VARIANTS, type Variant } from "./server/variants.ts";

const GROWTH = 1.15;
const SECONDS = 4;
/** A step fails only if it fails this often in a row, so that one pause of the machine does not end the ramp. */
const TRIES = 2;

function ramp(variant: Variant): Promise<Report["rows"][number]> {
  return withRig(variant, true, async (rig) => {
    const held = { server: VARIANTS[variant].label, players: 0, "server's share of a core": 0 };
    for (let players = 0, tries = 0; ; ) {
      if (tries === 0) {
        const more = Math.ceil(Math.max(256 - players, players * (GROWTH - 1)) / ROOM_PLAYERS) * ROOM_PLAYERS;
        await rig.addPlayers(more);
        players += more;
        await sleep(1500);
      }
      const { lateShare, moves, cpuMicros, loadBusy } = await watch(rig, players, SECONDS);
      const keptUp = moves >= 0.9 * VARIANTS[variant].movesPerSecond;
      if (lateShare <= 0.01 && keptUp) {
        Object.assign(held, { players, "server's share of a core": rounded((cpuMicros * players) / 1e6) });
        tries = 0;
      } else if (++tries === TRIES) {
        const end =
          lateShare > 0.01 ? `${rounded(lateShare * 100)}% of ticks late` : "the load generator gave out";
        return { ...held, "failed at": players, because: end, "generator's share": rounded(loadBusy) };
      }
    }
  });
}

export async function run(): Promise<Report[]> {
  return [
    {
      title: "Players on one process",
      method: `Players are added ${Math.round((GROWTH - 1) * 100)}% at a time until, in ${TRIES} windows of ${SECONDS} s running, over 1% of ticks begin more than a tick late or the generator sends under 90% of its cursors.`,
      rows: [await ramp("stock"), await ramp("oneball")],
    },
  ];
}
