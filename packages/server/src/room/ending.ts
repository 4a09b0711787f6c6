// What each hole leaves for the slow motion, the highlights and the awards.
import { awardsOf } from "@oneball/shared/ending/awards";
import { type Clip, clipOf, type Highlights, isRecorded } from "@oneball/shared/ending/clip";
import { type PlayedHole, withHole } from "@oneball/shared/ending/contributions";
import {
  candidatesOf,
  type Highlight,
  holeHighlight,
  roundHighlights,
} from "@oneball/shared/ending/highlights";
import { rulesOf } from "@oneball/shared/match/modes/table";
import { NOBODY } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { Contributor } from "@oneball/shared/protocol/deeds";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { isHoleOver, lastHole, type Recording } from "@oneball/shared/replay/recorder";
import type { Game } from "./game.ts";
import { type Member, memberAt, personId } from "./roster.ts";

/** A very large hole's verdicts are waited for this long, which is within the pause after it. */
const VERDICT_TICKS = 4 * TICKS_PER_SECOND;

/** A bot's session id changes at a restart, and its name never does. */
function contributorOf(member: Member): Contributor {
  const { name, seat, bot } = member;
  return { id: bot ? name : personId(member), name, seat, bot };
}

function closeLog(game: Game, events: PlayedHole["events"]): void {
  const { scorecard, roster, match } = game;
  const { world, recorder } = match;
  const present = roster.members.filter(({ seat, heldUntil }) => seat !== NOBODY && heldUntil === undefined);
  const { putters, helpers } = world;
  const hole = { events, putters, helpers, present: present.map(contributorOf) };
  scorecard.contributions = withHole(scorecard.contributions ?? [], hole);
  game.dirty = true;
  lastHole(recorder, world);
  const recording = recorder.round.get(world.hole);
  if (recording) recording.events = [...events.keys()];
}

/** Call once a patch interval, with the judge's events. A hole counts once it has ended and all is judged. */
export function logPlay(game: Game, events: PlayEvent[]): void {
  const { world, judge } = game.match;
  if (!rulesOf(world.mode).scored) return;
  if (game.holeLog?.holeTick !== world.holeTick)
    game.holeLog = { holeTick: world.holeTick, events: world.phase === "finished" ? undefined : new Map() };
  const log = game.holeLog;
  if (!log.events) return;
  for (const event of events) {
    const member = memberAt(game.roster, event.seat);
    log.events.set({ ...event, name: member?.name ?? "" }, member && contributorOf(member));
  }
  if (!isHoleOver(world) || !(judge.isIdle() || world.tick - world.phaseTick >= VERDICT_TICKS)) return;
  closeLog(game, log.events);
  log.events = undefined;
}

/** Whether a hole has ended that has yet to be counted. */
export function isBeingJudged({ match: { world }, holeLog }: Game): boolean {
  return isHoleOver(world) && holeLog?.holeTick === world.holeTick && holeLog.events !== undefined;
}

/** The same for everyone who asks. */
export function highlightsOf({ match, scorecard }: Game): Highlights {
  const { world, recorder } = match;
  if (!isHoleOver(world) || !rulesOf(world.mode).scored) return {};

  const clip = (highlight: Highlight): Clip =>
    clipOf(highlight, recorder.round.get(highlight.hole) as Recording);
  function candidatesOn(hole: number): Highlight[] {
    const recording = recorder.round.get(hole);
    return recording
      ? candidatesOf(hole, recording.events ?? []).filter((each) => isRecorded(each, recording))
      : [];
  }

  const highlights: Highlights = {};
  const great = world.phase === "sunk" && holeHighlight(candidatesOn(world.hole));
  if (great) highlights.hole = clip(great);
  if (world.card.length === world.course.holes.length)
    highlights.round = {
      clips: roundHighlights([...recorder.round.keys()].flatMap(candidatesOn)).map(clip),
      awards: awardsOf(scorecard.contributions ?? []),
      incomplete: recorder.round.size < world.card.length,
    };
  return highlights;
}
