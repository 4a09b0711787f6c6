// The player's own inputs, from the device until the server is seen to have taken them in.

import type { Cursor, Roll } from "@oneball/shared/match/inputs";
import { AIM_GRID, PUCK_RANGE, TARGET_GRID } from "@oneball/shared/match/quantization";
import { mayPutt } from "@oneball/shared/match/turns";
import { cloneWorld, playerAt, type World } from "@oneball/shared/match/world";
import { clamp, TICKS_PER_SECOND, toGrid } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { dequal } from "dequal/lite";
import { applyCursor } from "./blend.ts";

/** A message, stamped with the tick that it is meant for. */
export type Move = (({ type: "cursor" } & Cursor) | ({ type: "roll" } & Roll)) & { tick: number };

export interface Outbox {
  /** The newest cursor, and the one that waits for its tick if that has not been sent yet. */
  latest?: Cursor;
  pending?: Cursor & { tick: number };
  /** The last one sent, and its tick. */
  taken?: Cursor;
  cursorTick: number;
  sent: Move[];
}

/** An input that has not shown in the server's world this long after its tick never will. */
const EXPIRY_TICKS = 2 * TICKS_PER_SECOND;

export function createOutbox(): Outbox {
  return { cursorTick: 0, sent: [] };
}

/** The first tick of the patch that this tick is in. */
export function patchStart(tick: number): number {
  return tick - ((tick - 1) % PATCH_TICKS);
}

/** Rounded as the world will round it, so that a move too small to count is not sent. */
function quantize({ x, y, aim, keys }: Cursor): Cursor {
  const place = (value: number): number => toGrid(clamp(value, -PUCK_RANGE, PUCK_RANGE), TARGET_GRID);
  const power = aim ? Math.max(1, Math.hypot(...aim)) : 1;
  return {
    x: place(x),
    y: place(y),
    ...(aim && { aim: [toGrid(aim[0] / power, AIM_GRID), toGrid(aim[1] / power, AIM_GRID)] }),
    ...(keys ? { keys } : {}),
  };
}

/** `drawn` is the last tick that may have been seen. A cursor never changes one of those. */
export function queueCursor(outbox: Outbox, cursor: Cursor, drawn: number): void {
  const latest = quantize(cursor);
  if (Number.isNaN(latest.x + latest.y)) return;
  if (dequal(latest, outbox.latest)) return;
  outbox.latest = latest;
  const tick = outbox.pending?.tick ?? Math.max(patchStart(drawn), outbox.cursorTick) + PATCH_TICKS;
  outbox.pending = { ...latest, tick };
}

/** At the slow rate a cursor waits for the ticks that end in a patch. The first after a rest does not, nor does an aim or a key. */
function mayWait({ taken, cursorTick }: Outbox, cursor: Cursor, tick: number, every: number): boolean {
  const isPlain = !cursor.aim && !taken?.aim && cursor.keys === taken?.keys;
  return isPlain && tick < cursorTick + every && (tick + PATCH_TICKS - 1) % every !== 0;
}

/**
 * The pending cursor, once its tick is about to be drawn. If the page was too busy then, it takes the present one.
 * `every` is the ticks between two cursors.
 */
export function takeCursor(outbox: Outbox, drawn: number, every: number): Move | undefined {
  const { pending } = outbox;
  if (!pending || pending.tick > drawn) return undefined;
  if (mayWait(outbox, pending, patchStart(drawn), every)) {
    pending.tick = patchStart(drawn) + PATCH_TICKS;
    return undefined;
  }
  outbox.taken = pending;
  outbox.pending = undefined;
  outbox.cursorTick = patchStart(drawn);
  return { type: "cursor", ...pending, tick: outbox.cursorTick };
}

/** For when the clock has jumped back, and every stamp so far lies in its future. */
export function forgetStamps(outbox: Outbox, drawn: number): void {
  outbox.sent = [];
  outbox.cursorTick = 0;
  if (outbox.pending) outbox.pending.tick = drawn;
}

function isApplied(move: Move, world: World, seat: number): boolean {
  if (move.type === "roll")
    return world.phaseTick >= move.tick || !mayPutt(world, seat) || !!playerAt(world, seat)?.locked;
  const moved = cloneWorld(world);
  applyCursor(moved, seat, move);
  const [before, after] = [world, moved].map((each) => {
    const { spring, aimX, aimY, keys } = playerAt(each, seat) ?? {};
    return [spring?.targetX, spring?.targetY, aimX, aimY, keys].join();
  });
  return before === after;
}

/**
 * Forgets what this world has taken in. The server sends no receipts, so a move whose tick has passed
 * without a trace is taken to be held up, and is kept: a putt must not spring back to the tee meanwhile.
 */
export function acknowledge(outbox: Outbox, world: World, seat: number): void {
  const oldest = Math.max(world.holeTick, world.tick - EXPIRY_TICKS);
  const shows = (move: Move): boolean => move.tick <= world.tick && isApplied(move, world, seat);
  const lastShown = outbox.sent.findLastIndex((move) => move.type === "cursor" && shows(move));
  outbox.sent = outbox.sent.filter(
    (move, index) => move.tick > oldest && (move.type === "cursor" ? index > lastShown : !shows(move)),
  );
}

/**
 * A cursor that has missed two patches waits for a lost packet, as do all after it, and the server's puck
 * goes on without them. So does the predicted one, or it would show touches that never happen.
 */
export function movesToPredict({ sent }: Outbox, world: World): Move[] {
  const isStalled = sent.some(({ tick }) => tick <= world.tick - PATCH_TICKS);
  return isStalled ? sent.filter(({ type }) => type === "roll") : sent;
}
