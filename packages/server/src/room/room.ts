import { ROOM_LIMITS, STILL_PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { joinOptions, ServerMessages } from "@oneball/shared/protocol/messages";
import { REFUSALS, type Refusal } from "@oneball/shared/protocol/refusals";
import { GameState } from "@oneball/shared/protocol/state";
import { createStateWriter } from "@oneball/shared/protocol/write";
import { type Client, CloseCode, type Deferred, Room } from "colyseus";
import type { z } from "zod";
import { Refused } from "../refused.ts";
import { handle, type Venue } from "./handlers.ts";
import { advance, createMatch } from "./match.ts";
import { onEveryBeat } from "./metronome.ts";
import {
  admit,
  dismiss,
  isFull,
  type Member,
  memberOf,
  nameFor,
  overdue,
  peopleOf,
  type Roster,
  setConnected,
} from "./roster.ts";
import { roundFor } from "./rounds.ts";
import type { RoomServices } from "./services.ts";

type JoinOptions = z.output<typeof joinOptions>;

/** Matchmaking has checked the client's part of these, and added the rest. */
export interface RoomOptions extends JoinOptions {
  code: string;
  services: RoomServices;
}

/** Translates between Colyseus and a match: messages become inputs, and the world becomes the state. */
export class GameRoom extends Room<{ state: GameState }> {
  override state = new GameState();
  override maxMessagesPerSecond = ROOM_LIMITS.messagesPerSecond;
  /** Patches go out on the beat. With `null` here, Colyseus would run a 60 Hz timer for its clock. */
  override patchRate = 2 ** 31 - 1;

  private services!: RoomServices;
  private roster!: Roster;
  private readonly writer = createStateWriter(this.state);
  private stopBeat?: () => void;
  /** Whether the next beat has to patch, even if the world is still. */
  private changed = false;
  private afterPatch: (() => void)[] = [];
  /** Colyseus's offers to dropped clients, which a stock client takes up by itself. */
  private readonly offers = new Map<Member, Deferred<Client>>();

  override async onCreate({ code, services, mode = "turns", course }: RoomOptions): Promise<void> {
    this.roomId = code;
    this.services = services;
    this.roster = {
      match: createMatch(await roundFor(services.library, mode, course)),
      members: [],
      locked: false,
    };
    await this.setPrivate(true);

    const venue: Venue = {
      roster: this.roster,
      library: services.library,
      changed: () => {
        this.changed = true;
      },
      ping: (message) => this.broadcast("ping", message),
      expel: (member) => this.remove(member, "removed"),
    };
    this.onMessage("*", (client, type, payload) => {
      const member = memberOf(this.roster, client.sessionId);
      try {
        const result = member && handle(venue, member, type, payload);
        if (result instanceof Promise) result.catch((error) => this.answer(client, error));
      } catch (error) {
        this.answer(client, error);
      }
    });
    this.patch();
    this.stopBeat = onEveryBeat((due) => this.beat(due));
  }

  override async onJoin(client: Client, { name, token }: JoinOptions): Promise<void> {
    const { roster } = this;
    const { sessionId } = client;
    const returning = token && roster.members.find((member) => member.token === token);
    if (returning) {
      const former = returning.sessionId;
      returning.sessionId = sessionId;
      this.withdrawOffer(returning);
      this.close(former, "replaced");
      setConnected(roster, returning, true);
    } else if (roster.locked) throw new Refused("locked");
    else if (isFull(roster)) throw new Refused("full");
    else admit(roster, { sessionId, name: nameFor(roster, name, "Player"), token, bot: false });
    await this.welcome();
  }

  override onDrop(client: Client): void {
    const member = memberOf(this.roster, client.sessionId);
    if (!member) return;
    setConnected(this.roster, member, false);
    this.changed = true;
    const offer = this.allowReconnection(client, "manual");
    offer.catch(() => {});
    // For a client that never finished joining, Colyseus returns a plain rejected promise.
    if ("reject" in offer) this.offers.set(member, offer);
  }

  override async onReconnect(client: Client): Promise<void> {
    const member = memberOf(this.roster, client.sessionId) as Member;
    this.offers.delete(member);
    setConnected(this.roster, member, true);
    await this.welcome();
  }

  /** A member with a token keeps their place through any failed connection. Others have no way back. */
  override onLeave(client: Client, code?: number): void {
    const member = memberOf(this.roster, client.sessionId);
    if (!member) return;
    if (code === CloseCode.CONSENTED || !member.token) this.remove(member, "removed");
    else if (member.heldUntil === undefined) setConnected(this.roster, member, false);
  }

  override onDispose(): void {
    this.stopBeat?.();
    for (const resume of this.afterPatch.splice(0)) resume();
  }

  /** Colyseus passes a refused join on to its client after this. Anything else is a fault. */
  override onUncaughtException({ cause }: Error): void {
    if (!(cause instanceof Refused)) this.fail(cause);
  }

  private beat(due: number): void {
    const began = performance.now();
    try {
      const { match } = this.roster;
      this.clock.tick();
      for (const member of overdue(this.roster)) this.remove(member, "removed");
      const lively = advance(match);
      if (lively || this.changed || match.world.tick >= this.state.tick + STILL_PATCH_TICKS) this.patch();
    } catch (error) {
      this.fail(error);
    }
    this.services.metrics.ticked(performance.now() - began, began - due);
  }

  private patch(): void {
    this.changed = false;
    this.writer.write(this.roster.match.world, peopleOf(this.roster));
    this.broadcastPatch();
    for (const resume of this.afterPatch.splice(0)) resume();
  }

  /** Waits for the next patch, so that the first state that a client gets has them in it, and is whole. */
  private welcome(): Promise<void> {
    this.changed = true;
    this.writer.refresh();
    return new Promise((resolve) => this.afterPatch.push(resolve));
  }

  private remove(member: Member, why: Refusal): void {
    dismiss(this.roster, member);
    this.withdrawOffer(member);
    this.close(member.sessionId, why);
    this.changed = true;
  }

  private withdrawOffer(member: Member): void {
    this.offers.get(member)?.reject();
    this.offers.delete(member);
  }

  private close(sessionId: string, why: Refusal): void {
    this.kickClient(sessionId, REFUSALS[why].code, REFUSALS[why].message);
  }

  private answer(client: Client, error: unknown): void {
    if (!(error instanceof Refused)) this.fail(error);
    else
      client.send("refused", {
        code: error.code,
        message: error.message,
      } satisfies ServerMessages["refused"]);
  }

  /** Closes this room alone. */
  private fail(error: unknown): void {
    this.services.log.error({ err: error }, "A room failed");
    this.services.metrics.roomFailed();
    if (!this.stopBeat) return;
    this.stopBeat();
    void this.disconnect(REFUSALS.roomFailed.code);
  }
}
