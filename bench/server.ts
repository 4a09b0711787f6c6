import { setTimeout as sleep } from "node:timers/promises";
import { median, type Report, rounded } from "./report.ts";
import { type Rig, type Window, watch, withRig } from "./server/rig.ts";
import { measureStep } from "./server/step-cost.ts";
import { ROOM_PLAYERS, VARIANTS, type Variant } from "./server/variants.ts";

const PLAYERS = 256;
const ROUNDS = 3;
/** Until then V8's compiler threads take up to a tenth of the CPU time, which a running server does not pay. */
const WARM_SECONDS = 35;
const SECONDS = 12;
/** Long enough for every ball and puck to stop. */
const SETTLE_SECONDS = 10;

interface Sample extends Window {
  memory: number;
  stillCpuMicros: number;
}

async function closeRooms({ load }: Rig, count: number): Promise<void> {
  for (let room = 0; room < count; room++) await load.call("closeOldestRoom");
  await sleep(3000);
}

function sample(variant: Variant): Promise<Sample> {
  return withRig(variant, false, async (rig) => {
    // One more room comes and goes, since the first leave makes V8 compile all the sockets' code again.
    await rig.addPlayers(PLAYERS + ROOM_PLAYERS);
    await closeRooms(rig, 1);
    await sleep(WARM_SECONDS * 1000);
    const active = await watch(rig, PLAYERS, SECONDS);
    if (variant !== "floor") await rig.server.call("pinLayouts");
    const full = await rig.server.call("memory");

    let stillCpuMicros = Number.NaN;
    if (variant === "oneball") {
      await rig.load.call("keepStill");
      await sleep(SETTLE_SECONDS * 1000);
      stillCpuMicros = (await watch(rig, PLAYERS, SECONDS / 2)).cpuMicros;
    }

    await closeRooms(rig, PLAYERS / ROOM_PLAYERS);
    const memory = (full.liveBytes - (await rig.server.call("memory")).liveBytes) / PLAYERS;
    return { ...active, memory, stillCpuMicros };
  });
}

function verdict(what: string, ratio: number, target: number): Report["rows"][number] {
  return { what, ratio: rounded(ratio), target, met: ratio <= target ? "yes" : "no" };
}

export async function run(): Promise<Report[]> {
  const variants = Object.keys(VARIANTS) as Variant[];
  const samples: Record<Variant, Sample[]> = { stock: [], lean: [], oneball: [], floor: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const variant of variants) samples[variant].push(await sample(variant));
  }
  const of = (variant: Variant, figure: keyof Sample): number =>
    median(samples[variant].map((one) => one[figure]));
  const against = (baseline: Variant, figure: keyof Sample): number =>
    of("oneball", figure) / of(baseline, figure);
  const { busiest, usual, tenfold } = measureStep();

  return [
    {
      title: "What a player costs the server",
      method: `${PLAYERS} players in rooms of ${ROOM_PLAYERS} over loopback sockets, on all the built-in holes, with every cursor moving. Medians of ${ROUNDS} alternating rounds of ${SECONDS} s, each after ${WARM_SECONDS} s of play. Memory is what the heap and buffers give back when the rooms close, apart from compiled code and the holes' layouts, which rooms share. It includes the recordings for replays, which only Oneball keeps.`,
      rows: variants.map((variant) => ({
        server: VARIANTS[variant].label,
        "CPU µs/s": rounded(of(variant, "cpuMicros")),
        "each round": samples[variant].map(({ cpuMicros }) => Math.round(cpuMicros)).join(" "),
        "bytes down/s": rounded(of(variant, "bytesDown")),
        "cursors/s": rounded(of(variant, "cursors")),
        "memory kB": rounded(of(variant, "memory") / 1000),
      })),
    },
    {
      title: "What a step costs",
      method: "Microseconds for a second of play, with eight pucks moving and the ball always rolling.",
      rows: [
        { hole: `The busiest: ${busiest.name}`, "µs/s": rounded(busiest.micros) },
        { hole: `The median: ${usual.name}, ${usual.walls} segments`, "µs/s": rounded(usual.micros) },
        { hole: `The same with ${tenfold.walls} segments`, "µs/s": rounded(tenfold.micros) },
      ],
    },
    {
      title: "Against the targets",
      method: "Each is a ratio of two figures of this run.",
      rows: [
        verdict("CPU against the stock room", against("stock", "cpuMicros"), 0.5),
        verdict("CPU against the floor (an aim)", against("floor", "cpuMicros"), 1.3),
        verdict("Bytes against the stock room", against("stock", "bytesDown"), 0.5),
        verdict("Bytes against the stock room (an aim)", against("stock", "bytesDown"), 0.333),
        verdict("Memory against the stock room", against("stock", "memory"), 1),
        verdict(
          "A still room against an active one",
          of("oneball", "stillCpuMicros") / of("oneball", "cpuMicros"),
          0.2,
        ),
        verdict(
          "The busiest step against the floor",
          busiest.micros / ROOM_PLAYERS / of("floor", "cpuMicros"),
          0.1,
        ),
        verdict("Ten times the walls", tenfold.micros / usual.micros, 1.5),
      ],
    },
  ];
}
