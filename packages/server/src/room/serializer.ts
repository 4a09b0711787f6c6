import type { GameState } from "@oneball/shared/protocol/state";
import { type Client, Protocol, SchemaSerializer } from "colyseus";

/** A full room on a hole with the most moving parts takes about a quarter of this. */
const BUFFER_BYTES = 64 * 1024;

const patchBuffer = new Uint8Array(BUFFER_BYTES);
const wholeBuffer = new Uint8Array(BUFFER_BYTES);
let handshake: Uint8Array | undefined;

/**
 * Colyseus gives each room two buffers of its own, which is a third of the room's memory and too small
 * for the largest holes. Our sockets copy a message as they send it, so all rooms can use one pair.
 */
export class SharedBufferSerializer extends SchemaSerializer<GameState> {
  override reset(state: GameState): void {
    this.fullEncodeBuffer = wholeBuffer;
    super.reset(state);
    this.encoder.sharedBuffer = patchBuffer;
  }

  /** The changes since the last call, as a message. It lasts until any room encodes another. */
  takePatch(): Uint8Array {
    this.encoder.sharedBuffer[0] = Protocol.ROOM_STATE_PATCH;
    const patch = this.encoder.encode({ offset: 1 });
    this.encoder.discardChanges();
    return patch;
  }

  /** What it would have cached may have been written over by another room. */
  override getFullState(client?: Client): Uint8Array {
    this.needFullEncode = true;
    return super.getFullState(client);
  }

  override handshake(): Uint8Array {
    handshake ??= super.handshake();
    return handshake;
  }
}
