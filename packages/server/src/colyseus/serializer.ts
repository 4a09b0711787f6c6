import { Encoder, type Schema } from "@colyseus/schema";
import { SchemaSerializer } from "colyseus";

// Past its 16 kB the encoder prints a warning at every join. The largest state that the limits allow is 35 kB.
Encoder.BUFFER_SIZE = 40 * 1024;

const [fullStates, patches] = [new Uint8Array(Encoder.BUFFER_SIZE), new Uint8Array(Encoder.BUFFER_SIZE)];

/**
 * The stock serializer keeps two such buffers for each room, which are a third of its memory. Here all rooms
 * encode into the same two. That is safe because `GuardedSocket` copies what it sends at once.
 */
export class SharedBufferSerializer extends SchemaSerializer<Schema> {
  protected override fullEncodeBuffer = fullStates;

  override reset(state: Schema): void {
    super.reset(state);
    this.encoder.sharedBuffer = patches;
  }

  override getFullState(...args: Parameters<SchemaSerializer<Schema>["getFullState"]>): Uint8Array {
    this.needFullEncode = true;
    return super.getFullState(...args);
  }
}
