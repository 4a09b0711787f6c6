import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { challengeQuery, navigate, roomQuery } from "../../navigation/navigate.ts";
import { STAR } from "../../progress/star.ts";
import type { Stage } from "../../scene/stage-types.ts";
import { getPreference, setPreference } from "../../storage/preferences.ts";
import { challenge as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { HudState } from "../hud-state.ts";
import { useChallenge } from "./use-challenge.ts";
import "./label.css";

function open({ challenge, code }: HudState): void {
  navigate(challengeQuery(challenge.id), { back: roomQuery(code) });
}

/** For the menu, which a gamepad can reach. */
export function ChallengeButton({ hud }: { hud: HudState }): JSX.Element {
  return (
    <Button small kind="quiet" icon={STAR} onClick={() => open(hud)}>
      {words.title}
    </Button>
  );
}

/** A lone player's challenge, where a team has its names. On a newcomer's first hole it speaks only if it is met. */
export function ChallengeLabel({ hud, stage }: { hud: HudState; stage: Stage }): JSX.Element | false {
  const [quietHole] = useState(() => {
    const isNewcomer = !getPreference("challenges") && hud.card.length === 0;
    setPreference("challenges", "shown");
    return isNewcomer ? hud.holeTick : undefined;
  });
  const { result } = hud.challenge;
  const isShown = (hud.holeTick !== quietHole || result === "met") && hud.phase !== "finished";
  const { goal, isDone, count } = useChallenge(hud.challenge, stage, isShown);

  return (
    isShown && (
      <div class={`challenge ${result} ${isDone ? "done" : ""}`} role="status">
        {result === "missed" ? (
          <Button kind="glass" small icon={STAR} onClick={() => open(hud)}>
            {words.missed} · {text.retry}
          </Button>
        ) : (
          <p key={result} class="glass row">
            <Icon icon={STAR} />
            {result === "open" && <span class="sr-only">{isDone ? words.doneBefore : words.title}</span>}
            {result === "open" ? goal : `${words.met} ${count}`}
          </p>
        )}
      </div>
    )
  );
}
