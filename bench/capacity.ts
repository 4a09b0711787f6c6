import { setTimeout as sleep } from "node:timers/promises";
import { type Report, rounded } from "./report.ts";
import { watch, withRig } from "./server/rig.ts";
import { ROOM_PLAYERS, VARIANTS, type Variant } from "./server/variants.ts";

const GROWTH = 1.15;
const SECONDS = 4;
/** A step fails only if it fails this often in a row, so that one pause of the machine does not end the ramp. */
const TRIES = 2;
const TARGET = 2;

type Row = Report["rows"][number] & { players: number };

function ramp(variant: Variant): Promise<Row> {
  return withRig(variant, true, async (rig) => {
    const held = { server: VARIANTS[variant].label, players: 0 };
    for (let players = 0, tries = 0; ; ) {
      if (tries === 0) {
        const more = Math.ceil(Math.max(256 - players, players * (GROWTH - 1)) / ROOM_PLAYERS) * ROOM_PLAYERS;
        await rig.addPlayers(more);
        players += more;
        await sleep(1500);
      }
      const { lateShare, moves, cpuMicros, loadBusy } = await watch(rig, players, SECONDS);
      const made = moves / VARIANTS[variant].movesPerSecond;
      const cores = `${rounded((cpuMicros * players) / 1e6)}, ${rounded(loadBusy)}`;
      if (lateShare <= 0.01 && made >= 0.9) {
        Object.assign(held, { players, "cores: server, generator": cores });
        tries = 0;
      } else if (++tries === TRIES) {
        const because =
          made < 0.9 ? "the load generator gave out" : `${rounded(lateShare * 100)}% of ticks late`;
        return {
          ...held,
          "failed at": players,
          because,
          "cores then": cores,
          "moves made %": rounded(100 * made),
        };
      }
    }
  });
}

export async function run(): Promise<Report[]> {
  const [stock, oneball] = [await ramp("stock"), await ramp("oneball")];
  const ratio = oneball.players / stock.players;
  return [
    {
      title: "Players on one process",
      method: `Players are added ${Math.round((GROWTH - 1) * 100)}% at a time until, in ${TRIES} windows of ${SECONDS} s running, over 1% of ticks begin more than a tick late or the generator makes under 90% of its moves. The generator is not the limit while it makes its moves with part of its core to spare.`,
      rows: [stock, oneball],
    },
    {
      title: "Against the target",
      method: "A ratio of the two figures above.",
      rows: [
        {
          what: "Players against the stock room",
          ratio: rounded(ratio),
          target: TARGET,
          met: ratio >= TARGET ? "yes" : "no",
        },
      ],
    },
  ];
}
