import { setTimeout as sleep } from "node:timers/promises";
import { NOBODY, type World } from "@oneball/shared/match/world";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { ServerMessages } from "@oneball/shared/protocol/messages";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { REFUSALS, type Refusal } from "@oneball/shared/protocol/refusals";
import { GameState } from "@oneball/shared/protocol/state";
import { type Client, ClientState, CloseCode, type Deferred, Room } from "colyseus";
import type { GuardedSocket } from "../colyseus/socket.ts";
import { roundFor } from "../courses/round.ts";
import { advance, closeMatch, createMatch, judgeTouches, moveBots } from "../match/match.ts";
import { Refused } from "../refused.ts";
import { enter, type JoinOptions } from "./admission.ts";
import { deliverCursors } from "./arrivals.ts";
import { handle, MESSAGE_TYPES, type Venue } from "./handlers.ts";
import { createPublisher, type Publisher, patchForNewClient, publish, stopWaiting } from "./publisher.ts";
import {
  chooseStandIn,
  createRoster,
  type Departure,
  dismiss,
  type Member,
  memberOf,
  overdue,
  type Roster,
  scoreHole,
  setConnected,
} from "./roster.ts";
import { createKeeper, type Keeper } from "./round-saver.ts";
import { cardOf, restoreMembers, type SavedRound } from "./saved.ts";
import { SharedBufferSerializer } from "./serializer.ts";
import type { RoomServices } from "./services.ts";

/** Matchmaking has checked the client's part of these, and added the rest. */
export interface RoomOptions extends Pick<JoinOptions, "mode" | "course"> {
  code: string;
  saved?: SavedRound;
  services: RoomServices;
}

/** How long a client has to answer the room's greeting. Colyseus would queue messages for it for ever. */
const GREETING_MS = 10_000;
/** What need not be looked at on every beat is looked at twice a second. */
const CHORE_TICKS = 10 * PATCH_TICKS;
/** A store that hangs must not leave the players without a word. */
const LAST_SAVE_MS = 2000;
const LOOK_UP_AGAIN_MS = 5000;

/** Translates between Colyseus and a match: messages become inputs, and the world becomes the state. */
export class GameRoom extends Room<{ state: GameState }> {
  override state = new GameState();
  /** Patches go out on the beat. With `null` here, Colyseus would run a 60 Hz timer for its clock. */
  override patchRate = 2 ** 31 - 1;

  private readonly serializer = new SharedBufferSerializer();
  private services!: RoomServices;
  private roster!: Roster;
  private keeper!: Keeper;
  private publisher!: Publisher;
  private stopBeat?: () => void;
  private closing?: Refusal;
  /** The course that the roster's `daily` speaks of. */
  private dailyCourseId?: string;
  /** Colyseus's offers to dropped clients, which a stock client takes up by itself. */
  private readonly offers = new Map<Member, Deferred<Client>>();
  private readonly newcomers = new WeakSet<Client>();

  get world(): World {
    return this.roster.match.world;
  }

  /** For matchmaking, in any process. Whoever is locked out must not learn of a private course. */
  get openCourseId(): string | null {
    return this.roster.locked ? null : this.world.courseId;
  }

  /** Colyseus calls this with its own, when the state is set. */
  override setSerializer(): void {
    super.setSerializer(this.serializer);
  }

  override async onCreate({ code, saved, services, mode = "turns", course }: RoomOptions): Promise<void> {
    this.roomId = code;
    this.services = services;
    const round = await roundFor(services.library, mode, course);
    this.roster = createRoster(
      createMatch({ ...round, card: saved && cardOf(saved, round.course) }, services.resources),
    );
    if (saved) restoreMembers(this.roster, saved);
    this.keeper = createKeeper(code, this.roster, services.store);
    this.publisher = createPublisher(this, this.serializer, this.roster);
    await this.lookUpDaily();
    await this.setPrivate(true);
    // For the cluster's driver, which takes such a room from any process that still has a copy.
    await this.setMetadata({ reopened: saved !== undefined });

    const venue: Venue = {
      roster: this.roster,
      library: services.library,
      starts: services.starts,
      changed: () => {
        this.publisher.changed = true;
      },
      ping: (message) => this.broadcast("ping", message),
      expel: (member) => this.remove(member, "removed"),
    };
    this.onMessage("replay", (client) => {
      const member = memberOf(this.roster, client.sessionId);
      return (
        member && services.resources.answerReplay(this.roster.match, member, client.ref as GuardedSocket)
      );
    });
    for (const type of MESSAGE_TYPES) {
      this.onMessage(type, (client, payload) => {
        const member = memberOf(this.roster, client.sessionId);
        try {
          const result = member && handle(venue, member, type, payload);
          if (result instanceof Promise) result.catch((error) => this.answer(client, error));
        } catch (error) {
          this.answer(client, error);
        }
      });
    }
    // Colyseus would disconnect the sender of an unknown type.
    this.onMessage("*", () => {});
  }

  override async onJoin(client: Client, options: JoinOptions): Promise<void> {
    if (this.closing) throw new Refused(this.closing);
    const { member, former } = enter(this.roster, client.sessionId, options);
    member.events = options.events;
    if (former) {
      this.withdrawOffer(member);
      this.close(former, "replaced");
    } else this.newcomers.add(client);
    await this.welcome(client, member);
  }

  override onDrop(client: Client): void {
    const member = memberOf(this.roster, client.sessionId);
    if (!member || this.closing) return;
    setConnected(this.roster, member, false);
    this.publisher.changed = true;
    const offer = this.allowReconnection(client, "manual");
    offer.catch(() => {});
    // For a client that never finished joining, Colyseus returns a plain rejected promise.
    if ("reject" in offer) this.offers.set(member, offer);
    else if (this.newcomers.has(client)) this.remove(member, "left");
  }

  override async onReconnect(client: Client): Promise<void> {
    const member = memberOf(this.roster, client.sessionId) as Member;
    this.offers.delete(member);
    setConnected(this.roster, member, true);
    await this.welcome(client, member);
  }

  /** A member with a token keeps their place through any failed connection. Others have no way back. */
  override onLeave(client: Client, code?: number): void {
    const member = memberOf(this.roster, client.sessionId);
    if (!member || this.closing) return;
    if (code === CloseCode.CONSENTED || !member.tokenHash) this.remove(member, "left");
    else if (member.heldUntil === undefined) setConnected(this.roster, member, false);
    this.publisher.changed = true;
    this.holdOpen();
  }

  override async onDispose(): Promise<void> {
    if (this.roster) closeMatch(this.roster.match);
    // A room that nobody entered has nothing to save, and may be the twin of another process's.
    if (!this.stopBeat) return this.keeper?.abandon();
    this.stopBeat();
    stopWaiting(this.publisher);
    await this.keeper.finish("empty");
  }

  /** The round is saved before anyone is told that it will resume, in whichever process they come back to. */
  override async onBeforeShutdown(): Promise<void> {
    this.closing = "restarting";
    this.stopBeat?.();
    await Promise.race([this.keeper.finish("restarting"), sleep(LAST_SAVE_MS, undefined, { ref: false })]);
    this.shut(this.services.store.isBehind(this.roomId) ? "unsaved" : "restarting");
  }

  /** Another process has this room now. Rejoining leads the players to it. */
  giveWay(): void {
    this.services.store.cancel(this.roomId);
    this.shut("restarting");
  }

  saveAgain(): void {
    this.keeper.renew();
  }

  /** Colyseus passes a refused join on to its client after this. Anything else is a fault. */
  override onUncaughtException({ cause }: Error): void {
    if (cause instanceof Refused) this.services.metrics.refused(cause.reason);
    else this.fail(cause);
  }

  private beat(due: number): void {
    const began = performance.now();
    try {
      const { match } = this.roster;
      deliverCursors();
      if (match.world.tick % CHORE_TICKS === 0) this.doChores();
      const lively = advance(match);
      if (scoreHole(this.roster)) this.publisher.changed = true;
      if (this.publisher.changed) this.holdOpen();
      this.keeper.notice(this.publisher.changed);
      if (match.world.courseId !== this.dailyCourseId) void this.lookUpDaily();
      this.tell("unsaved", this.keeper.isFailing());
      // The world steps on meanwhile, and the next patch catches up.
      if (this.keeper.isSavingHole()) this.publisher.changed = true;
      else publish(this.publisher, lively);
      this.sendEvents(judgeTouches(match));
      moveBots(match);
    } catch (error) {
      this.fail(error);
    }
    this.services.metrics.ticked(performance.now() - began, began - due);
  }

  private sendEvents(events: PlayEvent[]): void {
    const { members } = this.roster;
    for (const event of events) {
      const { sessionId = "" } = members.find(({ seat }) => seat === event.seat && seat !== NOBODY) ?? {};
      const except = this.clients.filter((client) => !memberOf(this.roster, client.sessionId)?.events);
      this.broadcast("event", { ...event, sessionId } satisfies ServerMessages["event"], { except });
    }
  }

  /** Puts the server's word on something into the next patch. */
  private tell<Key extends "unsaved" | "daily">(key: Key, value: Roster[Key]): void {
    if (this.roster[key] === value) return;
    this.roster[key] = value;
    this.publisher.changed = true;
  }

  private async lookUpDaily(): Promise<void> {
    const { course, courseId } = this.world;
    this.dailyCourseId = courseId;
    this.tell("daily", "");
    try {
      const date = await this.services.daily.dateOf({ course, courseId });
      if (this.dailyCourseId === courseId) this.tell("daily", date);
    } catch {
      // The store has failed. A later beat asks again.
      this.clock.setTimeout(() => {
        if (!this.roster.daily) this.dailyCourseId = undefined;
      }, LOOK_UP_AGAIN_MS);
    }
  }

  private doChores(): void {
    this.clock.tick();
    for (const member of overdue(this.roster)) this.remove(member, "left");
    if (chooseStandIn(this.roster)) this.publisher.changed = true;
  }

  private welcome(client: Client, member: Member): Promise<void> {
    const { match } = this.roster;
    const socket = client.ref as GuardedSocket;
    member.address = socket.address;
    socket.hand = { match, member };
    this.stopBeat ??= this.services.resources.scheduler.onEveryInterval((due) => this.beat(due));
    const { code, message } = REFUSALS.slowReader;
    // Otherwise the time since the clock last ticked, which may be the room's whole age, would count.
    this.clock.tick();
    this.clock.setTimeout(
      () => client.state === ClientState.JOINING && client.leave(code, message),
      GREETING_MS,
    );
    return patchForNewClient(this.publisher);
  }

  /** Colyseus knows only of the held seats that it has offers out for. */
  private holdOpen(): void {
    this.autoDispose = this.roster.members.every(({ heldUntil }) => heldUntil === undefined);
  }

  private remove(member: Member, why: Departure): void {
    dismiss(this.roster, member, why);
    this.withdrawOffer(member);
    this.close(member.sessionId, "removed");
    this.publisher.changed = true;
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
    this.services.log.error({ err: error }, "a room failed");
    this.services.metrics.roomFailed();
    if (this.stopBeat) this.shut("roomFailed");
  }

  /** Tells everyone why, which Colyseus's `disconnect` cannot, and leaves the saved round as it is. */
  private shut(why: Refusal): void {
    this.closing = why;
    this.stopBeat?.();
    this.keeper.abandon();
    // With anyone still inside, `disconnect` would also wait for every reserved seat to expire.
    for (const { sessionId } of [...this.clients]) this.close(sessionId, why);
    void this.disconnect();
  }
}
