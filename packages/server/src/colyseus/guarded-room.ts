import { REFUSALS, type Refusal } from "@oneball/shared/protocol/refusals";
import { type Client, ClientState, type Deferred, Room, type RoomOptions } from "colyseus";
import { SharedBufferSerializer } from "./serializer.ts";

/** What a public room needs and Colyseus's lacks. Nothing here knows of golf. */
export abstract class GuardedRoom<Options extends RoomOptions> extends Room<Options> {
  /** The room calls `broadcastPatch` itself. With `null` here, Colyseus would run a 60 Hz timer for its clock. */
  override patchRate = 2 ** 31 - 1;
  /** Colyseus would disconnect the sender of an unknown type. */
  override messages = { _(): void {} };

  /** By session id. */
  private readonly reconnections = new Map<string, Deferred<Client>>();

  /** Colyseus calls this with a stock serializer when the state is set. */
  override setSerializer(): void {
    super.setSerializer(new SharedBufferSerializer() as never);
  }

  /** Colyseus would wait for ever for a client to acknowledge its join, and queue messages for it meanwhile. */
  protected limitHandshake(client: Client, ms: number): void {
    const { code, message } = REFUSALS.slowReader;
    // Otherwise the time since the clock last ticked, which may be the room's whole age, would count.
    this.clock.tick();
    this.clock.setTimeout(() => client.state === ClientState.JOINING && client.leave(code, message), ms);
  }

  /** Lets a stock client reconnect by itself, until it is kicked. False for one that never finished joining. */
  protected offerReconnection(client: Client): boolean {
    const reconnection = this.allowReconnection(client, "manual");
    const forget = (): void => void this.reconnections.delete(client.sessionId);
    reconnection.then(forget, forget);
    // For such a client Colyseus returns a plain rejected promise.
    if (!("reject" in reconnection)) return false;
    this.reconnections.set(client.sessionId, reconnection);
    return true;
  }

  /** `kickClient` misses a client that has dropped, which could then reconnect. */
  protected kick(sessionId: string, why: Refusal): void {
    this.reconnections.get(sessionId)?.reject();
    this.kickClient(sessionId, REFUSALS[why].code, REFUSALS[why].message);
  }

  /** `disconnect` gives no reason, and with anyone still inside it waits for every reserved seat to expire. */
  protected kickAll(why: Refusal): void {
    for (const { sessionId } of [...this.clients]) this.kick(sessionId, why);
    void this.disconnect();
  }
}
