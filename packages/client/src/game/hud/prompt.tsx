import { anyoneMayPutt, rulesOf } from "@oneball/shared/match/modes/table";
import { TURN_SECONDS } from "@oneball/shared/match/turns";
import type { JSX } from "preact";
import type { InputState } from "../../input/controller.ts";
import type { Link } from "../../net/session.ts";
import { text } from "../../text/text.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import type { GameProps, HudState } from "../hud-state.ts";
import { adviceOf, hintOf } from "./advice.ts";
import { Offers } from "./offers.tsx";
import { useResumed } from "./resumed.ts";
import { useMiss } from "./use-miss.ts";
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

interface PromptProps extends GameProps {
  link: Link;
  input: InputState;
  hasDrill: boolean;
  onOpen(sheet: "card" | "stuck" | "drill"): void;
}

/** One line on what to do now. A screen reader reads out each change of it, but not the timer. */
export function Prompt({ session, link, hud, input, hasDrill, onOpen }: PromptProps): JSX.Element | null {
  const { me, team, mode, phase, seconds, mayPutt } = hud;
  const lost = link.name === "reconnecting";
  const resumed = useResumed(hud) && !input.aiming;
  const [line, detail] = lost
    ? [text.link.reconnecting, me && text.link.seatHeld]
    : [headline(hud), resumed ? text.prompt.resumed : adviceOf(hud, input)];
  const hint = !lost && hintOf(hud, input);
  const miss = useMiss(session, hud.holeTick);
  const putter = !lost && rulesOf(mode).takesTurns && phase === "aiming" && team.find(({ marked }) => marked);
  const tone = lost ? "lost" : mayPutt && line && !(rulesOf(mode).combinesAims && me?.marked) ? "mine" : "";
  if (hud.paused && !lost) return null;

  return (
    <div class="prompt-place">
      <div class={`prompt glass ${tone} ${line || detail || miss ? "" : "sr-only"}`}>
        {putter && !mayPutt && <Badge seat={putter.seat} name={putter.name} />}
        <div role="status">
          {line && <p class="prompt-line">{line}</p>}
          {hint && <p class="prompt-detail">{hint}</p>}
          {miss && !lost ? (
            <p class="prompt-detail miss">{text.misses[miss]}</p>
          ) : (
            detail && <p class="prompt-detail">{detail}</p>
          )}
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
        {hud.maySit && !hud.isScreen && (
          <Button kind="primary" small onClick={() => session.send("sit", undefined)}>
            {text.menu.sit}
          </Button>
        )}
      </div>
      <Offers
        session={session}
        hud={hud}
        aiming={input.aiming}
        onDrill={hasDrill ? () => onOpen("drill") : undefined}
        onStuck={() => onOpen("stuck")}
      />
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
