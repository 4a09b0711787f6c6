import * as ws from "ws";

/** ws exports this, but its types do not list it. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: false, rsv1: false };

/** Gives a message as the bytes of one WebSocket frame. */
export type Framer = (data: Uint8Array) => Buffer;

/**
 * A frame is a copy, which matters: Colyseus encodes every patch into the same buffer, and one that had to
 * wait would be overwritten. A patch goes to each socket as the same object, so it is framed only once.
 */
export function createFramer(): Framer {
  let lastData: Uint8Array | undefined;
  let lastFrame = Buffer.alloc(0);
  return (data) => {
    if (data !== lastData) lastFrame = Buffer.concat(Sender.frame(data, BINARY));
    lastData = data;
    return lastFrame;
  };
}
