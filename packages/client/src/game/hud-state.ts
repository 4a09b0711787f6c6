import type { Hole } from "@oneball/shared/course/format";
import { mayGiveUp, mayTakeBack } from "@oneball/shared/match/escapes";
import type { TakeBackTo } from "@oneball/shared/match/inputs";
import { rulesOf } from "@oneball/shared/match/modes/table";
import { isAiming } from "@oneball/shared/match/putting";
import { strokeLimit } from "@oneball/shared/match/scoring";
import { mayPutt } from "@oneball/shared/match/turns";
import { type Credits, holeOf, NOBODY, playerAt, SEATS, type World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { type ChallengeStatus, NO_CHALLENGE } from "@oneball/shared/protocol/challenge";
import { type Person, type RoomFields, roomFieldsOf } from "@oneball/shared/protocol/people";
import type { HoleResult, PlayerResult } from "@oneball/shared/protocol/scorecard";
import type { Occupant } from "@oneball/shared/protocol/seating";
import { dequal } from "dequal/lite";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Confirmed, Link, Session } from "../net/session.ts";
import { shownName } from "../text/names.ts";

export interface Teammate extends Occupant, Credits {
  connected: boolean;
  skipped: boolean;
  /** It is their turn or, in `together`, their arrow is in. */
  marked: boolean;
}

/** The slow part of the confirmed state: all that the HUD shows. Nothing in it changes with every patch. */
export interface HudState
  extends Pick<
      World,
      "mode" | "course" | "courseId" | "holeTick" | "phase" | "strokes" | "par" | "card" | "settings"
    >,
    Omit<RoomFields, "host" | "pausedSeconds"> {
  code: string;
  hole: Hole;
  holeNumber: number;
  lastStroke: boolean;
  strokeLimit: number;
  team: Teammate[];
  spectators: Person[];
  /** Undefined for a spectator. */
  me: Teammate | undefined;
  sessionId: string;
  /** A team in a tournament has none. */
  host: Person | undefined;
  isHost: boolean;
  /** Whether this page is a big screen. */
  isScreen: boolean;
  /** A watcher has none, and nor has a team in a tournament. */
  challenge: ChallengeStatus;
  holeResults: HoleResult[];
  /** Everyone who played, once the last hole has ended. Until then, the team as it is. */
  playerResults: PlayerResult[];
  takeBacks: TakeBackTo[];
  mayGiveUp: boolean;
  /** A spectator can take a free seat, or a bot's. */
  maySit: boolean;
  mayPutt: boolean;
  spent: boolean;
  /** The rolling ball is this player's putt, and whether their puck is intangible because others are helping. */
  ownPutt: boolean;
  leftToHelpers: boolean;
  /** In `together`: how many players have an arrow out. */
  arrows: number;
  /** Left of the turn, or of the countdown in `together`. */
  seconds: number | undefined;
  cubeHolder: number;
}

/** What most parts of the HUD are given: the way to send, and what to show. */
export interface GameProps {
  session: Session;
  hud: HudState;
}

function secondsLeft({ mode, phase, turnSeconds, fireTick, tick }: World): number | undefined {
  if (phase !== "aiming") return undefined;
  if (rulesOf(mode).takesTurns) return turnSeconds;
  return fireTick ? Math.ceil((fireTick - tick) / TICKS_PER_SECOND) : undefined;
}

function named<Named extends { name: string }>(person: Named): Named {
  return { ...person, name: shownName(person.name) };
}

function hudStateOf({ code, sessionId, seat, world, people, isScreen = false }: Confirmed): HudState {
  const { mode, course, courseId, holeTick, phase, strokes, par, card, settings } = world;
  const team = world.players.flatMap(({ seat, bot, connected, skipped, locked, putts, assists, sinks }) => {
    const person = people.seated.get(seat);
    if (!person) return [];
    const marked = rulesOf(mode).takesTurns ? seat === world.turn && phase !== "finished" : locked;
    const { sessionId, name } = named(person);
    return [{ sessionId, name, seat, bot, connected, skipped, marked, putts, assists, sinks }];
  });
  const spectators = people.spectators.map(named);
  const { scorecard } = people;
  const { pausedSeconds: _, ...room } = roomFieldsOf(people);
  return {
    ...room,
    code,
    sessionId,
    mode,
    course,
    courseId,
    holeTick,
    phase,
    strokes,
    par,
    card,
    settings,
    team,
    hole: holeOf(world),
    holeNumber: world.hole + 1,
    lastStroke: rulesOf(mode).scored && strokes === strokeLimit(world) - 1,
    strokeLimit: strokeLimit(world),
    spectators,
    me: team.find((teammate) => teammate.seat === seat),
    host: [...team, ...spectators].find((person) => person.sessionId === people.host),
    isHost: people.host === sessionId,
    isScreen,
    challenge: (seat !== NOBODY && !people.tournament && people.challenge) || NO_CHALLENGE,
    holeResults: scorecard.holes.map(({ sunk, sinker }) => ({ sunk, sinker: shownName(sinker) })),
    playerResults: scorecard.team.length > 0 ? scorecard.team.map(named) : team,
    takeBacks: (["lie", "tee"] as const).filter((to) => mayTakeBack(world, seat, to)),
    mayGiveUp: !people.paused && mayGiveUp(world),
    maySit: seat === NOBODY && team.filter(({ bot }) => !bot).length < SEATS,
    mayPutt: !people.paused && mayPutt(world, seat),
    spent: playerAt(world, seat)?.spent ?? false,
    ownPutt: phase === "rolling" && seat !== NOBODY && seat === world.putter,
    leftToHelpers: seat === world.putter && !!playerAt(world, seat)?.spent,
    arrows: rulesOf(mode).combinesAims ? world.players.filter(isAiming).length : 0,
    seconds: secondsLeft(world),
    cubeHolder: world.cube.holder,
  };
}

interface Seen {
  link: Link;
  hud?: HudState;
}

function look(session: Session): Seen {
  const confirmed = session.confirmed();
  return { link: session.link(), hud: confirmed && hudStateOf(confirmed) };
}

/** Comparing sixteen teammates with `dequal` would be a good part of what a patch costs. */
function keepTeam(next: HudState, last: HudState): void {
  const isSame = (a: Teammate, b?: Teammate): boolean => {
    for (const field in a) if (a[field as keyof Teammate] !== b?.[field as keyof Teammate]) return false;
    return true;
  };
  if (next.team.length !== last.team.length || !next.team.every((each, at) => isSame(each, last.team[at])))
    return;
  if (next.playerResults === next.team) next.playerResults = last.team;
  next.team = last.team;
}

/** Calls back at once, and then only when something that a player can read has changed. Returns the undo. */
export function watchHudState(session: Session, show: (seen: Seen) => void): () => void {
  let shown: Seen | undefined;
  function refresh(): void {
    const next = look(session);
    if (next.hud && shown?.hud) keepTeam(next.hud, shown.hud);
    // The course may be a megabyte, but it stays the same object and so is not walked.
    if (!dequal(next, shown)) show(next);
    shown = next;
  }
  refresh();
  return session.subscribe(refresh);
}

export function useHudState(session: Session): Seen {
  const [seen, setSeen] = useState(() => look(session));
  useLayoutEffect(() => watchHudState(session, setSeen), [session]);
  return seen;
}

/** Whether ending the round now would throw any play away. */
export function isUnderWay({
  mode,
  phase,
  strokes,
  card,
}: Pick<World, "mode" | "phase" | "strokes" | "card">): boolean {
  return rulesOf(mode).scored && phase !== "finished" && (strokes > 0 || card.length > 0);
}

/** A game in the tab has no pause, and on the warm-up green there is nothing to miss. */
export function mayPause({ code, isHost, paused, lobby, phase }: HudState): boolean {
  return !!code && isHost && !paused && !lobby && phase !== "finished";
}
