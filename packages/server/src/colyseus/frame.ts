import * as ws from "ws";

/** ws exports this, but its types do not list it. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: false, rsv1: false };

let lastData: Uint8Array | undefined;
let lastFrame = Buffer.alloc(0);

/**
 * A message as the bytes of one WebSocket frame. A patch goes to each socket as the same
 * object, so it is framed once. It is also a copy, which matters: Colyseus encodes every
 * patch into the same buffer, and one that had to wait would be overwritten.
 */
export function frameOf(data: Uint8Array): Buffer {
  if (data !== lastData) lastFrame = Buffer.concat(Sender.frame(data, BINARY));
  lastData = data;
  return lastFrame;
}
