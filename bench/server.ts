import { setTimeout as sleep } from "node:timers/promises";
import { median, type Report, rounded } from "./report.ts";
import { type Rig, type Window, watch, withRig } from "./server/rig.ts";
import { measureStep } from "./server/step-cost.ts";
import { ROOM_PLAYERS, VARIANTS, type Variant } from "./server/variants.ts";

const PLAYERS = 256;
const ROUNDS = 3;
/** No target rests on these, so they play only in the middle round. */
const ONCE: Variant[] = ["lean", "newCourses"];
/** Until then V8's compiler threads take up to a tenth of the CPU time, which a running server does not pay. */
const WARM_SECONDS = 35;
const SECONDS = 12;
/** Long enough for every ball and puck to stop. */
const SETTLE_SECONDS = 10;

interface Sample extends Window {
  memory: number;
  allMemory: number;
  residentMemory: number;
  stillCpuMicros: number;
}

async function closeRooms({ load }: Rig, count: number): Promise<void> {
  for (let room = 0; room < count; room++) await load.call("closeOldestRoom");
  await sleep(3000);
}

function sample(variant: Variant): Promise<Sample> {
  return withRig(variant, false, async (rig) => {
    const empty = await rig.server.call("memory");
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
    const allMemory = (full.allBytes - empty.allBytes) / PLAYERS;
    const residentMemory = (full.residentBytes - empty.residentBytes) / PLAYERS;
    return { ...active, memory, allMemory, residentMemory, stillCpuMicros };
  });
}

function verdict(what: string, ratio: number, target: number): Report["rows"][number] {
  return { what, ratio: rounded(ratio), target, met: ratio <= target ? "yes" : "no" };
}

export async function run(): Promise<Report[]> {
  const variants = Object.keys(VARIANTS) as Variant[];
  const samples: Record<Variant, Sample[]> = { stock: [], lean: [], oneball: [], newCourses: [], floor: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const variant of variants) {
      if (round === 1 || !ONCE.includes(variant)) samples[variant].push(await sample(variant));
    }
  }
  const of = (variant: Variant, figure: keyof Sample): number =>
    median(samples[variant].map((one) => one[figure]));
  const against = (baseline: Variant, figure: keyof Sample): number =>
    of("oneball", figure) / of(baseline, figure);
  /** Against the stock room of the same round. */
  const ratios = (variant: Variant): number[] =>
    samples[variant].map(
      ({ cpuMicros }, round) =>
        cpuMicros / (samples.stock[ONCE.includes(variant) ? 1 : round] as Sample).cpuMicros,
    );
  const { busiest, usual, tenfold } = measureStep();

  return [
    {
      title: "What a player costs the server",
      method: `${PLAYERS} players in rooms of ${ROOM_PLAYERS} over loopback sockets, on the 18 island holes, with every cursor moving and each putter aiming for 2 s. One row plays the other four nines. Oneball's players send by the page's own clock, outbox and rate, and measure the round trip as it does. Nobody asks for events. Medians of ${ROUNDS} alternating rounds of ${SECONDS} s, each after ${WARM_SECONDS} s of play; a row with one figure under "each round" played once. Memory is for one player. "Rooms" is what the heap and buffers give back when the rooms close, with the recordings for replays, which only Oneball keeps. "All" is their whole growth since the server was empty, with compiled code and the holes' layouts, and "resident" is that of the process.`,
      rows: variants.map((variant) => ({
        server: VARIANTS[variant].label,
        "CPU µs/s": rounded(of(variant, "cpuMicros")),
        "each round": samples[variant].map(({ cpuMicros }) => Math.round(cpuMicros)).join(" "),
        "of stock": ratios(variant)
          .map((ratio) => ratio.toFixed(2))
          .join(" "),
        "bytes down/s": rounded(of(variant, "bytesDown")),
        "cursors/s": rounded(of(variant, "cursors")),
        "rooms kB": rounded(of(variant, "memory") / 1000),
        "all kB": rounded(of(variant, "allMemory") / 1000),
        "resident kB": rounded(of(variant, "residentMemory") / 1000),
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
        verdict("CPU against the stock room", against("stock", "cpuMicros"), 0.4),
        verdict("The same in the worst round", Math.max(...ratios("oneball")), 0.5),
        verdict("CPU against the floor (an aim)", against("floor", "cpuMicros"), 1.3),
        verdict("Bytes against the stock room", against("stock", "bytesDown"), 0.33),
        { what: "Rooms' memory against the stock room", ratio: rounded(against("stock", "memory")) },
        { what: "All memory against the stock room", ratio: rounded(against("stock", "allMemory")) },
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
