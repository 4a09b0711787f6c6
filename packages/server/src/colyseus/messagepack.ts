// Colyseus decodes whatever a client sends, before any handler can look at it.
import { Protocol } from "colyseus";
import { addExtension } from "msgpackr";

/** Twice the longest message of ours. MessagePack of a few kilobytes can take milliseconds to decode. */
const DECODED_BYTES = 512;
const SIGNALS: unknown[] = [Protocol.JOIN_ROOM, Protocol.PING, Protocol.LEAVE_ROOM];

// It has msgpackr's extensions on. Their shared references let a few hundred bytes stand for gigabytes,
// and no message of ours needs those, or its errors, sets, patterns or big numbers.
for (const type of [0x42, 0x62, 0x65, 0x69, 0x70, 0x73, 0x74, 0x78]) {
  addExtension({
    type,
    unpack() {
      throw new Error("This MessagePack extension is not accepted.");
    },
  });
}

/** Where a frame's type starts. A request has its number first, in one to three bytes. */
function typeOffset(frame: Buffer): number | undefined {
  if (frame[0] === Protocol.ROOM_DATA) return 1;
  if (frame[0] !== Protocol.ROOM_REQUEST) return undefined;
  const first = frame[1] ?? 0;
  return first < 0x80 ? 2 : { 204: 3, 205: 4 }[first];
}

/** A type must be a small number or a short ASCII string: Colyseus prints to the console over one that is not UTF-8. */
export function isSafeToDecode(frame: Buffer): boolean {
  if (frame[0] === Protocol.ROOM_DATA_BYTES) return (frame[1] ?? 0x80) < 0x80;
  const start = typeOffset(frame);
  if (start === undefined) return SIGNALS.includes(frame[0]);
  const length = (frame[start] ?? 0) - 0xa0;
  if (length < 0 || length > 31 || frame.length > DECODED_BYTES) return false;
  for (let at = start + 1; at <= start + length; at++) if ((frame[at] ?? 0x80) >= 0x80) return false;
  return true;
}
