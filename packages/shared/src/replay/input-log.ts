// A hole's inputs, packed small. Nearly all are cursors, which take about three bytes each.
// The rest are rare, and are kept as objects (`loose`).

import type { Input, StampedInput } from "../match/inputs.ts";
import { AIM_GRID, TARGET_GRID } from "../match/quantization.ts";
import { SEATS } from "../match/world.ts";

/** A log grows a page at a time, so it is never copied. */
const PAGE_BYTES = 1024;
/** What V8 takes on its heap for a page's array and buffer, and for an input that is kept as an object. */
const PAGE_OVERHEAD_BYTES = 220;
const LOOSE_BYTES = 160;

/** An entry's first byte is a seat with these flags, for a cursor... */
const HAS_AIM = 0x10;
const HAS_KEYS = 0x20;
/** ...or this, for the next loose input, or this plus a number of ticks to move on by. */
const MARK = 0x80;
const MAX_GAP = 0x7f;

export interface InputLog {
  /** The tick that it starts after, and that of its latest input. */
  from: number;
  tick: number;
  pages: Uint8Array[];
  bytes: number;
  loose: Input[];
  /** Each seat's latest x, y and aim, in steps of their grids. The log holds only the changes. */
  latest: number[];
}

export function createInputLog(tick: number): InputLog {
  return { from: tick, tick, pages: [], bytes: 0, loose: [], latest: Array(4 * SEATS).fill(0) };
}

/** The memory that its inputs take, in bytes. */
export function inputLogBytes({ pages, loose }: InputLog): number {
  return pages.length * (PAGE_BYTES + PAGE_OVERHEAD_BYTES) + loose.length * LOOSE_BYTES;
}

function put(log: InputLog, byte: number): void {
  const at = log.bytes++ % PAGE_BYTES;
  if (at === 0) log.pages.push(new Uint8Array(PAGE_BYTES));
  (log.pages[log.pages.length - 1] as Uint8Array)[at] = byte;
}

/** As a zigzag varint: one byte for a change of less than 64 steps. */
function putChange(log: InputLog, slot: number, steps: number): void {
  const change = steps - (log.latest[slot] as number);
  log.latest[slot] = steps;
  let rest = (change << 1) ^ (change >> 31);
  for (; rest > 0x7f; rest >>>= 7) put(log, rest | 0x80);
  put(log, rest);
}

/** `step` rounds a cursor to the same grids before it reads it, so nothing that counts is lost. */
export function writeInput(log: InputLog, tick: number, input: Input): void {
  while (log.tick < tick) {
    const gap = Math.min(MAX_GAP, tick - log.tick);
    put(log, MARK + gap);
    log.tick += gap;
  }
  if (input.type !== "cursor") {
    put(log, MARK);
    log.loose.push(input);
    return;
  }
  const { seat, x, y, aim, keys } = input;
  put(log, seat | (aim ? HAS_AIM : 0) | (keys ? HAS_KEYS : 0));
  putChange(log, 4 * seat, Math.round(x * TARGET_GRID) | 0);
  putChange(log, 4 * seat + 1, Math.round(y * TARGET_GRID) | 0);
  if (aim) {
    putChange(log, 4 * seat + 2, Math.round(aim[0] * AIM_GRID) | 0);
    putChange(log, 4 * seat + 3, Math.round(aim[1] * AIM_GRID) | 0);
  }
  if (keys) put(log, keys);
}

export function readInputs({ from, pages, bytes, loose }: InputLog): StampedInput[] {
  const inputs: StampedInput[] = [];
  const { latest } = createInputLog(from);
  let [tick, at, looseAt] = [from, 0, 0];

  const take = (): number => pages[Math.floor(at / PAGE_BYTES)]?.[at++ % PAGE_BYTES] as number;
  const takeValue = (slot: number, grid: number): number => {
    let zigzag = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = take();
      zigzag |= (byte & 0x7f) << shift;
    }
    const steps = (latest[slot] as number) + ((zigzag >>> 1) ^ -(zigzag & 1));
    latest[slot] = steps;
    return steps / grid;
  };

  while (at < bytes) {
    const head = take();
    if (head > MARK) tick += head - MARK;
    else if (head === MARK) inputs.push({ ...(loose[looseAt++] as Input), tick });
    else {
      const seat = head % SEATS;
      const [x, y] = [takeValue(4 * seat, TARGET_GRID), takeValue(4 * seat + 1, TARGET_GRID)];
      const cursor: StampedInput = { tick, type: "cursor", seat, x, y };
      if (head & HAS_AIM) cursor.aim = [takeValue(4 * seat + 2, AIM_GRID), takeValue(4 * seat + 3, AIM_GRID)];
      if (head & HAS_KEYS) cursor.keys = take();
      inputs.push(cursor);
    }
  }
  return inputs;
}
