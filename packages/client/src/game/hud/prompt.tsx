import { anyoneMayPutt, rulesOf } from "@oneball/shared/match/modes/table";
import { TURN_SECONDS } from "@oneball/shared/match/turns";
import type { JSX } from "preact";
import type { Grip } from "../../input/hand.ts";
import { startsOnBall } from "../../input/intent.ts";
import type { Link, Session } from "../../net/session.ts";
import { holeText } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import type { HudState } from "../hud-state.ts";
import { lessonFor } from "./lessons.ts";
import { useResumed } from "./resumed.ts";
import "./prompt.css";

function headline({ me, team, mode, phase, mayPutt, spent, leftToHelpers }: HudState): string | undefined {
  const { prompt } = text;
  const putter = team.find(({ marked }) => marked);
  if (!rulesOf(mode).scored) return undefined;
  if (phase === "rolling" && me) {
    if (leftToHelpers) return prompt.teamSteers;
    return spent ? prompt.spent : prompt.rolling;
  }
  if (phase !== "aiming") return undefined;
  if (rulesOf(mode).combinesAims) return me?.marked ? prompt.locked : prompt.together;
  if (anyoneMayPutt(mode)) return prompt.anyone;
  return mayPutt ? prompt.yourPutt : putter && prompt.theirPutt(putter.name);
}

function advice(hud: HudState, grip: Grip): string | undefined {
  const { me, mode, phase, hole, strokes, lastStroke, mayPutt } = hud;
  const lesson = lessonFor(hud, grip);
  const drags = grip.device === "mouse" || grip.device === "touch";
  if (!me) return text.prompt.watching;
  if (me.skipped && rulesOf(mode).takesTurns) return text.prompt.skipped;
  const fromBall = drags && startsOnBall(mode, grip.device === "touch");
  if (lesson === "putt" && fromBall) return text.hints.puttFromBall;
  if (lesson) return text.hints[lesson][grip.device];
  if (grip.aiming && !drags) return text.hints.putt[grip.device];
  if (phase !== "aiming" || !rulesOf(mode).scored) return undefined;
  if (lastStroke) return text.prompt.lastStroke;
  // A long hint can reach over the course.
  if (grip.aiming) return undefined;
  const needsTap = mayPutt && grip.device === "touch" && hole.plates.length > 0;
  // It is said at every stroke, because the other modes teach a finger to putt from anywhere.
  const howTo = fromBall ? text.hints.puttFromBall : needsTap && text.hints.tapPlate;
  return [strokes === 0 && holeText(hole).hint, howTo].filter(Boolean).join(" ");
}

interface PromptProps {
  session: Session;
  link: Link;
  hud: HudState;
  grip: Grip;
  onOpen(sheet: "card" | "stuck"): void;
}

/** One line on what to do now. A screen reader reads out each change of it, but not the timer. */
export function Prompt({ session, link, hud, grip, onOpen }: PromptProps): JSX.Element {
  const { me, team, mode, phase, seconds, mayPutt } = hud;
  const wantsPartner = team.length === 1 && mayPutt && hud.hole.plates.length > 0;
  const lost = link.name === "reconnecting";
  const resumed = useResumed(hud) && !grip.aiming;
  const [line, detail] = lost
    ? [text.link.reconnecting, text.link.seatHeld]
    : [headline(hud), resumed ? text.prompt.resumed : advice(hud, grip)];
  const putter = !lost && rulesOf(mode).takesTurns && phase === "aiming" && team.find(({ marked }) => marked);
  const tone = lost ? "lost" : mayPutt && line && !(rulesOf(mode).combinesAims && me?.marked) ? "mine" : "";

  return (
    <div class="prompt-place">
      <div class={`prompt glass ${tone} ${line || detail ? "" : "sr-only"}`}>
        {putter && !mayPutt && <Badge seat={putter.seat} name={putter.name} />}
        <div role="status">
          {line && <p class="prompt-line">{line}</p>}
          {detail && <p class="prompt-detail">{detail}</p>}
        </div>
        {!lost && seconds !== undefined && seconds < TURN_SECONDS && (
          <span
            role="timer"
            class={`timer ${seconds <= 5 ? "urgent" : ""}`}
            aria-label={text.hud.seconds(seconds)}
            style={{ "--left": rulesOf(mode).takesTurns ? seconds / TURN_SECONDS : 1 }}
          >
            {seconds}
          </span>
        )}
        {hud.maySit && (
          <Button kind="primary" small onClick={() => session.send("sit", undefined)}>
            {text.menu.sit}
          </Button>
        )}
      </div>
      {wantsPartner && (
        <Button class="partner" small icon="bot" onClick={() => session.send("addBot", undefined)}>
          {text.menu.addBot}
        </Button>
      )}
      {mayPutt && hud.mayGiveUp && hud.strokes > hud.par && !grip.aiming && (
        <Button class="partner" small icon="flag" onClick={() => onOpen("stuck")}>
          {text.stuck.title}
        </Button>
      )}
      {hud.unsaved && !lost && (
        <p class="prompt glass lost prompt-detail" role="alert">
          {text.link.unsaved}
        </p>
      )}
      {phase === "finished" && (
        <Button kind="primary" icon="flag" onClick={() => onOpen("card")}>
          {text.card.title}
        </Button>
      )}
    </div>
  );
}
