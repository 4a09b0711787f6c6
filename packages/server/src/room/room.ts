import { setTimeout as sleep } from "node:timers/promises";
import { PACKED_GHOST } from "@oneball/shared/protocol/ghost";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { ClientMessages, ServerMessages } from "@oneball/shared/protocol/messages";
import { PACKED_CURSOR, unpackCursor } from "@oneball/shared/protocol/packed-cursor";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import type { Refusal } from "@oneball/shared/protocol/refusals";
import { GameState } from "@oneball/shared/protocol/state";
import { type Client, ClientState, CloseCode } from "colyseus";
import { GuardedRoom } from "../colyseus/guarded-room.ts";
import { socketOf } from "../colyseus/socket.ts";
import { advance, closeMatch, judgeTouches, moveBots, roomTick } from "../match/match.ts";
import { Refused } from "../refused.ts";
import type { SavedRound } from "../rounds/format.ts";
import type { Tournament } from "../tournaments/format.ts";
import { admit, type JoinOptions } from "./admission.ts";
import { followDailyDate } from "./daily-date.ts";
import { logPlay } from "./ending.ts";
import { type Game, setStatus, updateScorecard } from "./game.ts";
import type { HandlerContext } from "./messages/context.ts";
import { handle, handlers, MESSAGE_TYPES } from "./messages/handlers.ts";
import { type NewRoom, newGame, openTeamGame, reopenGame } from "./opening.ts";
import { createReactionLimit } from "./reaction-limit.ts";
import { requests } from "./requests.ts";
import { followResults, type Results } from "./result.ts";
import { type Member, memberAt, memberOf } from "./roster.ts";
import { createRoundSaver, type RoundSaver } from "./round-saver.ts";
import { extendHoldsInPause, type LeaveReason, overdue, removeMember, setConnected } from "./seats.ts";
import type { RoomServices } from "./services.ts";
import { chooseStandIn } from "./stand-in.ts";
import { createStateSync, type StateSync } from "./state-sync.ts";
import { followTournament, owesHole, type TeamFollower } from "./team.ts";

/** Matchmaking has checked the client's part of these, and added the rest. */
export interface RoomOptions extends NewRoom {
  code: string;
  saved?: SavedRound;
  /** For a team's room, while that has not ended. */
  tournament?: Tournament;
  services: RoomServices;
}

/** Held seats and an idle host are looked at twice a second. */
const HOUSEKEEPING_TICKS = 10 * PATCH_TICKS;

/** Translates between Colyseus and a game: messages become inputs, and the world becomes the state. */
export class GameRoom extends GuardedRoom<{ state: GameState }> {
  override state = new GameState();
  game!: Game;
  saver!: RoundSaver;

  private services!: RoomServices;
  private sync!: StateSync;
  private results!: Results;
  private team?: TeamFollower;
  private updateDailyDate!: () => unknown;
  /** Set once someone has joined. */
  private stopUpdates?: () => void;
  private closing?: Refusal;
  private readonly newcomers = new WeakSet<Client>();

  /** For matchmaking, in any process. Whoever is locked out must not learn of a private course. */
  get openCourseId(): string | null {
    return this.game.roster.locked ? null : this.game.match.world.courseId;
  }

  override async onCreate({ code, saved, tournament, services, ...options }: RoomOptions): Promise<void> {
    this.roomId = code;
    this.services = services;
    this.seatReservationTimeout = services.timeouts.seatReservation / 1000;
    if (tournament) this.game = await openTeamGame(services, tournament, saved);
    else this.game = await (saved ? reopenGame(services, saved) : newGame(services, options));
    const { game } = this;
    this.team =
      tournament &&
      followTournament(code, tournament, game, services, (member) =>
        this.remove(member, "left", "notOnTeam"),
      );
    this.saver = createRoundSaver(code, game, services.rounds);
    this.sync = createStateSync(game, this.state);
    this.results = followResults(game, services, () => this.sendResult());
    this.updateDailyDate = followDailyDate(game, services.daily);
    await this.updateDailyDate();
    await this.setPrivate(true);
    // For the cluster's driver, which takes such a room from any process that still has a copy.
    await this.setMetadata({ reopened: Boolean(saved ?? tournament) });

    const context: HandlerContext = {
      game,
      services,
      broadcast: (type, message) => this.broadcast<string>(type, message),
      allowReaction: createReactionLimit(),
      remove: (member) => this.remove(member, "removed"),
    };
    for (const type of MESSAGE_TYPES) {
      this.onMessage(type, (client, payload) => this.receive(context, client, type, payload));
    }
    this.onMessageBytes(PACKED_CURSOR, (client, bytes: Uint8Array) => {
      const member: Member | undefined = client.userData;
      const cursor = unpackCursor(bytes);
      if (!cursor || member?.sessionId !== client.sessionId || this.closing) return;
      member.activeTick = roomTick(game.match);
      handlers.cursor(context, member, cursor);
    });
    this.onMessage("hidden", (client, hidden) => socketOf(client).holdPatches(hidden === true));
    for (const type of ["result", "sign"] as const) {
      this.onMessage(type, (client, payload) => {
        const member = this.memberOf(client);
        return member && this.results[type](member, payload);
      });
    }
    this.onMessageBytes(PACKED_GHOST, (client, bytes: Uint8Array) =>
      this.receive(context, client, "ghost", Buffer.from(bytes).toString("base64")),
    );
    for (const type of ["replay", "highlights"] as const) {
      this.onMessage(type, (client, payload) => {
        const member = this.memberOf(client);
        const { allowReplay } = services.resources;
        return member && requests[type](game, () => allowReplay(type, member, socketOf(client)), payload);
      });
    }
  }

  override async onJoin(client: Client, options: JoinOptions): Promise<void> {
    if (this.team) await this.team.admit(options.token);
    if (this.closing) throw new Refused(this.closing);
    const { member, former } = admit(this.game, client.sessionId, options);
    member.events = options.events;
    member.skin = options.skin;
    member.sparse = options.sparse;
    if (former) this.kick(former, "replaced");
    else this.newcomers.add(client);
    return this.connect(client, member);
  }

  override onDrop(client: Client): void {
    const member = this.memberOf(client);
    if (!member) return;
    setConnected(this.game, member, false);
    if (!this.offerReconnection(client) && this.newcomers.has(client)) this.remove(member, "left");
  }

  override onReconnect(client: Client): Promise<void> {
    const member = this.memberOf(client);
    if (!member) throw new Refused(this.closing ?? "removed");
    setConnected(this.game, member, true);
    return this.connect(client, member);
  }

  /** A member with a token keeps their place through any failed connection. Others have no way back. */
  override onLeave(client: Client, code?: number): void {
    const member = this.memberOf(client);
    if (!member) return;
    if (code === CloseCode.CONSENTED || !member.tokenHash) this.remove(member, "left");
    else if (member.heldUntil === undefined) setConnected(this.game, member, false);
    this.updateAutoDispose();
  }

  override async onDispose(): Promise<void> {
    if (this.game) closeMatch(this.game.match);
    // A room that nobody joined has nothing to save, and may be a duplicate of another process's.
    if (!this.stopUpdates) return this.saver?.stop();
    this.stopUpdates();
    this.sync.stopWaiting();
    // A room that gave way to another process's has nothing more to say of its team.
    await Promise.all([this.saver.finish(), this.closing ?? this.team?.finish()]);
  }

  /** The round is saved before anyone is told that it will resume, in whichever process they come back to. */
  override async onBeforeShutdown(): Promise<void> {
    const { rounds, timeouts } = this.services;
    this.closing = "restarting";
    this.stopUpdates?.();
    await Promise.race([this.saver.finish(), sleep(timeouts.lastSave, undefined, { ref: false })]);
    this.close(rounds.isBehind(this.roomId) ? "unsaved" : "restarting");
  }

  /** Colyseus passes a refused join on to its client after this. Anything else is a fault. */
  override onUncaughtException({ cause }: Error): void {
    if (cause instanceof Refused) this.services.metrics.refused(cause.reason);
    else this.fail(cause);
  }

  /** Another process has this room now. Rejoining leads the players to it. */
  giveWay(): void {
    this.services.rounds.cancel(this.roomId);
    this.close("restarting");
  }

  /** One patch interval. `due` is the `performance.now()` at which it should have begun. */
  private update(due: number): void {
    const began = performance.now();
    const { game, saver } = this;
    try {
      extendHoldsInPause(game);
      if (roomTick(game.match) % HOUSEKEEPING_TICKS === 0) {
        for (const member of overdue(game)) this.remove(member, "left");
        chooseStandIn(game);
      }
      const worldChanged = advance(game.match);
      saver.update(updateScorecard(game));
      setStatus(game, "unsaved", saver.isFailing());
      setStatus(game, "challenge", game.match.challenge.status);
      this.updateDailyDate();
      this.team?.update();
      if (game.dirty) this.updateAutoDispose();

      const joining = this.clients.some(({ state }) => state !== ClientState.JOINED);
      // While a hole is saved the world steps on, and the next patch catches up.
      if (!saver.isSavingHole() && this.sync.write(worldChanged, joining)) this.broadcastPatch();
      const events = judgeTouches(game.match);
      for (const event of events) this.sendEvent(event);
      logPlay(game, events);
      this.results.update(events);
      moveBots(game.match);
    } catch (error) {
      this.fail(error);
    }
    this.services.metrics.ticked(performance.now() - began, began - due);
  }

  private async receive(
    context: HandlerContext,
    client: Client,
    type: keyof ClientMessages,
    payload: unknown,
  ): Promise<void> {
    const member = this.memberOf(client);
    try {
      if (member) await handle(context, member, type, payload);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      client.send("refused", {
        code: error.code,
        message: error.message,
      } satisfies ServerMessages["refused"]);
    }
  }

  private sendEvent(event: PlayEvent): void {
    const { sessionId = "" } = memberAt(this.game.roster, event.seat) ?? {};
    const except = this.clients.filter((client) => !this.memberOf(client)?.events);
    this.broadcast("event", { ...event, sessionId } satisfies ServerMessages["event"], { except });
  }

  private sendResult(): void {
    for (const client of this.clients) {
      const member = this.memberOf(client);
      if (member?.events) client.send("result", this.results.result(member));
    }
  }

  /** Nobody, once the room is closing: its round has been saved, and must not change any more. */
  private memberOf({ sessionId }: Client): Member | undefined {
    return this.closing ? undefined : memberOf(this.game.roster, sessionId);
  }

  private connect(client: Client, member: Member): Promise<void> {
    // Cursors are too many to search the roster for each. Whoever loses their place is kicked at once.
    client.userData = member;
    member.address = socketOf(client).address;
    this.limitHandshake(client, this.services.timeouts.handshake);
    this.stopUpdates ??= this.services.resources.scheduler.onEveryInterval((due) => this.update(due));
    return this.sync.nextWrite();
  }

  /** Colyseus knows only of the held seats that a stock client can reconnect to. */
  private updateAutoDispose(): void {
    const isHeld = this.game.roster.members.some(({ heldUntil }) => heldUntil !== undefined);
    this.autoDispose = !isHeld && !owesHole(this.game);
  }

  private remove(member: Member, why: LeaveReason, refusal: Refusal = "removed"): void {
    removeMember(this.game, member, why);
    this.kick(member.sessionId, refusal);
  }

  /** Closes this room alone. */
  private fail(error: unknown): void {
    this.services.log.error({ err: error }, "a room failed");
    this.services.metrics.roomFailed();
    if (this.stopUpdates) this.close("roomFailed");
  }

  /** Leaves the saved round as it is. */
  private close(why: Refusal): void {
    this.closing = why;
    this.stopUpdates?.();
    this.saver.stop();
    this.kickAll(why);
  }
}
