import { CHALLENGE_IDS, type ChallengeId } from "@oneball/shared/challenges/table";
import { challengeCourse } from "@oneball/shared/protocol/challenge";
import type { JSX } from "preact";
import { useImperativeHandle, useLayoutEffect, useState } from "preact/hooks";
import { useChallenge } from "../game/challenge/use-challenge.ts";
import { adviceOf } from "../game/hud/advice.ts";
import { useMiss } from "../game/hud/use-miss.ts";
import { useSound } from "../game/hud/use-sound.ts";
import { type HudState, useHudState } from "../game/hud-state.ts";
import type { PlayView } from "../game/play-props.ts";
import { type ChallengeOrigin, challengeQuery, setAddress } from "../navigation/navigate.ts";
import type { Session } from "../net/session.ts";
import { STAR } from "../progress/star.ts";
import { getProgress } from "../progress/store.ts";
import { holeName } from "../text/holes.ts";
import { challenge as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ClearArea } from "../ui/clear-area.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import "./hud.css";

/** Time to see how a stroke went, before the ball goes back to the tee or the dialog opens. */
const RESULT_MS = 1300;

interface ChallengeHudProps extends PlayView {
  session: Session;
  origin?: ChallengeOrigin;
  leaveLabel: string;
  onLeave(): void;
}

/** The first after this one that is not done, if any is left. */
function nextAfter(id: ChallengeId): ChallengeId | undefined {
  const start = CHALLENGE_IDS.indexOf(id) + 1;
  const inOrder = [...CHALLENGE_IDS.slice(start), ...CHALLENGE_IDS.slice(0, start)];
  return inOrder.find((other) => !(other in getProgress().challenges));
}

function Attempts(props: ChallengeHudProps & { hud: HudState; isLost: boolean }): JSX.Element {
  const { session, hud, stage, input, shortcuts, origin, leaveLabel, isLost, onLeave } = props;
  const { result } = hud.challenge;
  const { id, goal, isDone, count } = useChallenge(hud.challenge, stage);
  const [muted, toggleMute] = useSound(hud);
  const [isAsking, setAsking] = useState(false);
  const miss = useMiss(session, hud.holeTick);
  const next = isAsking && nextAfter(id);

  function play(challenge: ChallengeId): void {
    setAsking(false);
    session.send("start", { course: challengeCourse(challenge) });
  }
  const again = (): void => play(id);

  useLayoutEffect(() => {
    if (result === "open" || isLost) return undefined;
    const timer = setTimeout(result === "met" ? () => setAsking(true) : again, RESULT_MS);
    return () => clearTimeout(timer);
  }, [result, isLost]);
  useLayoutEffect(() => setAddress(challengeQuery(id), origin), [id]);
  useImperativeHandle(shortcuts, () => (shortcut) => {
    if (shortcut === "mute") toggleMute();
    else if (shortcut === "card") again();
    else if (shortcut === "menu" && !isAsking) onLeave();
  });

  const outcome = isLost ? text.link.reconnecting : result !== "open" && words[result];
  const detail = miss
    ? text.misses[miss]
    : hud.phase === "aiming" && result === "open" && adviceOf(hud, input);
  return (
    <>
      <div class="hud challenge-hud fill" onMouseDownCapture={(event) => event.preventDefault()}>
        <ClearArea camera={stage.camera} />
        <h1 class={`glass row ${isDone ? "done" : ""}`}>
          <Icon icon={STAR} />
          <span class="sr-only">{isDone ? words.doneBefore : words.title}</span>
          {holeName(hud.hole)}
        </h1>
        <div class="hud-tools row">
          <IconButton kind="glass" icon="again" label={text.retry} onClick={again} />
          <IconButton
            kind="glass"
            icon={muted ? "muted" : "sound"}
            label={muted ? text.hud.unmute : text.hud.mute}
            onClick={toggleMute}
          />
          <IconButton kind="glass" icon="close" label={leaveLabel} onClick={onLeave} />
        </div>
        <div class="prompt-place">
          <div class={`prompt glass ${result === "open" && !isLost ? "mine" : result}`} role="status">
            <div>
              <p class="prompt-line">{outcome || goal}</p>
              {detail && <p class={`prompt-detail ${miss ? "miss" : ""}`}>{detail}</p>}
            </div>
          </div>
        </div>
      </div>
      {isAsking && (
        <Dialog title={words.met} onClose={again}>
          <p>{count}</p>
          {next && (
            <Button kind="primary" icon={STAR} autofocus onClick={() => play(next)}>
              {words.next}
            </Button>
          )}
          <Button icon="leave" onClick={onLeave}>
            {leaveLabel}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** One challenge over and over: the ball goes back to the tee after each miss. */
export function ChallengeHud(props: ChallengeHudProps): JSX.Element | false {
  const { hud, link } = useHudState(props.session);
  return !!hud?.challenge.id && <Attempts {...props} hud={hud} isLost={link.name === "reconnecting"} />;
}
