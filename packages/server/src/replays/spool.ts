// Recordings would be most of a room's memory, and are seldom read. So the bulk of them waits in files.
import { randomUUID } from "node:crypto";
import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Recorder, Recording, Reel } from "@oneball/shared/match/replay/recorder";
import { PAGE_BYTES } from "@oneball/shared/match/replay/tape";
import type { Log } from "../log.ts";

/** The file that holds one reel's starting world and then its first pages. The reel keeps the rest. */
interface Overflow {
  file: Promise<FileHandle>;
  startBytes: number;
  pages: number;
  /** Stays set after a failure, which leaves the rest of the reel in memory. */
  writing: boolean;
}

/** One room's files. */
export type Spool = Map<Reel, Overflow>;

/** With no name, nobody else can open it, and the system frees it even after a crash. */
async function openNameless(): Promise<FileHandle> {
  const path = join(tmpdir(), `oneball-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await rm(path);
  return file;
}

/** A part leaves the reel only once it is in the file, so it is always in exactly one of the two. */
async function moveOut(reel: Reel, overflow: Overflow, pages: number): Promise<void> {
  overflow.writing = true;
  const start = Buffer.from(reel.start);
  await (await overflow.file).appendFile(Buffer.concat([start, ...reel.tape.pages.slice(0, pages)]));
  reel.start = "";
  reel.tape.pages.splice(0, pages);
  overflow.startBytes += start.length;
  overflow.pages += pages;
  overflow.writing = false;
}

/** Closes the files of all reels but these. */
export function releaseReels(spool: Spool, kept: Reel[] = []): void {
  for (const [reel, { file }] of spool) {
    if (kept.includes(reel)) continue;
    spool.delete(reel);
    file.then((handle) => handle.close()).catch(() => {});
  }
}

/** Moves out every page but the one that is being filled. */
export function spoolReels(spool: Spool, { reels, last }: Recorder, log: Log): void {
  const kept = [...(last?.reels ?? []), ...reels];
  releaseReels(spool, kept);
  for (const reel of kept) {
    const pages = reel.tape.pages.length - (reel === reels.at(-1) ? 1 : 0);
    if (pages <= 0 || spool.get(reel)?.writing) continue;
    const overflow = spool.get(reel) ?? { file: openNameless(), startBytes: 0, pages: 0, writing: false };
    spool.set(reel, overflow);
    moveOut(reel, overflow, pages).catch(({ code }) => {
      if (spool.has(reel)) log.warn({ why: code }, "a replay stays in memory: the temporary folder failed");
    });
  }
}

async function wholeReel(spool: Spool, reel: Reel): Promise<Reel> {
  const overflow = spool.get(reel);
  // A copy, since the reel may be emptied before the answer is sent.
  const tape = { ...reel.tape, pages: [...reel.tape.pages] };
  if (!overflow?.pages) return { ...reel, tape };
  const start = Buffer.alloc(overflow.startBytes);
  const pages = Array.from({ length: overflow.pages }, () => new Uint8Array(PAGE_BYTES));
  tape.pages.unshift(...pages);
  await (await overflow.file).readv([start, ...pages], 0);
  return { ...reel, start: start.toString(), tape };
}

/** The recording as it was before any of it was moved out. */
export async function unspool(spool: Spool, recording: Recording): Promise<Recording> {
  return { ...recording, reels: await Promise.all(recording.reels.map((reel) => wholeReel(spool, reel))) };
}
