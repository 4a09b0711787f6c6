import { rulesOf } from "@oneball/shared/match/modes/table";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { playCue } from "../../sound/sounds.ts";
import { text } from "../../text/text.ts";
import { toast } from "../../ui/toast.tsx";
import type { HudState, Teammate } from "../hud-state.ts";

/** The last seconds of a turn tick. */
const HURRY_SECONDS = 5;

/** A session id changes when its player comes back, and a name when they change it. */
function missingFrom(team: Teammate[], others: Teammate[]): Teammate[] {
  return team.filter(({ seat, name, sessionId }) =>
    others.every((other) => other.seat !== seat || (other.name !== name && other.sessionId !== sessionId)),
  );
}

/** No other stroke is counted while the ball rests. */
function wasTakenBack(before: HudState, now: HudState): boolean {
  const putts = ({ team }: HudState): number => team.reduce((sum, teammate) => sum + teammate.putts, 0);
  const rests = before.phase === "aiming" && now.phase === "aiming" && before.holeTick === now.holeTick;
  return rests && now.strokes > before.strokes && putts(now) === putts(before);
}

/** In `together`: the countdown has ended, or all have let go at once, and no stroke has come of it. */
function arrowsCancelled(before: HudState, now: HudState): boolean {
  const sameStroke =
    before.holeTick === now.holeTick && before.strokes === now.strokes && now.phase === "aiming";
  const counted = before.seconds !== undefined && now.seconds === undefined;
  return sameStroke && (counted ? before.arrows > 0 : before.arrows > 1 && now.arrows === 0);
}

function tell(before: HudState, now: HudState): void {
  const joined = missingFrom(now.team, before.team);
  for (const { name } of joined) toast(text.news.joined(name));
  for (const { name, sessionId } of missingFrom(before.team, now.team)) {
    const stays = now.spectators.some((spectator) => spectator.sessionId === sessionId);
    if (sessionId !== now.sessionId) toast(stays ? text.room.nowWatching(name) : text.news.left(name));
  }
  if (now.isHost && !before.isHost && !now.isScreen) toast(text.news.youHost);
  if (now.round > before.round && now.host && !now.isHost)
    toast(now.lobby ? text.lobby.gathered : text.news.newRound(now.host.name));
  if (before.unsaved && !now.unsaved) toast(text.link.saved);
  if (joined.length > 0) playCue("joined");
  if (!rulesOf(now.mode).scored) return;

  if (wasTakenBack(before, now)) toast(text.news.takenBack);
  if (arrowsCancelled(before, now)) toast(text.news.arrowsCancelled);
  if (now.phase !== before.phase && now.phase === "conceded") playCue("conceded");
  if (now.phase !== before.phase && now.phase === "sunk")
    playCue(now.strokes < now.par ? "underPar" : "holed");
  if (now.mayPutt && !before.mayPutt && now.team.length > 1) playCue("turn");
  if (now.mayPutt && now.seconds !== before.seconds && (now.seconds ?? Infinity) <= HURRY_SECONDS)
    playCue("hurry");
}

/** Tells of changes by a toast or a sound. Neither needs frames, so a hidden tab still hears its turn come. */
export function useNews(session: Session, hud: HudState): void {
  const before = useRef(hud);
  useLayoutEffect(() => {
    tell(before.current, hud);
    before.current = hud;
  }, [hud]);
  useLayoutEffect(
    () =>
      session.subscribe(
        (failure) => failure && toast(failure === "notSent" ? text.link.notSent : text.endings[failure][1]),
      ),
    [session],
  );
}
