import { rulesOf } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { setPreference, usePreference } from "../../storage/preferences.ts";
import { text } from "../../text/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import type { IconShape } from "../../ui/icon.tsx";
import type { GameProps } from "../hud-state.ts";
import "./offers.css";

interface OfferProps {
  icon: IconShape;
  label: string;
  onAccept(): void;
  onDecline(): void;
}

function Offer({ icon, label, onAccept, onDecline }: OfferProps): JSX.Element {
  return (
    <div class="offer glass">
      <Button small icon={icon} onClick={onAccept}>
        {label}
      </Button>
      <IconButton small kind="glass" icon="close" label={text.offers.decline(label)} onClick={onDecline} />
    </div>
  );
}

interface OffersProps extends GameProps {
  aiming: boolean;
  onDrill?(): void;
  onStuck(): void;
}

/** Buttons that show only while the ball rests. Until answered, a bot is offered on a player's first hole, and the drill also on the warm-up green. */
export function Offers({ session, hud, aiming, onDrill, onStuck }: OffersProps): JSX.Element | false {
  const { me, team, mode, hole, phase, mayPutt, strokes, par } = hud;
  const firstHole = useRef<number | undefined>(undefined);
  if (!hud.lobby) firstHole.current ??= hud.holeTick;
  const [botAnswered, setBotAnswered] = useState(false);
  const drillAnswered = usePreference("drill");
  const isFirstHole = hud.holeTick === firstHole.current && rulesOf(mode).scored;
  // A plate takes a second puck, so it is a new reason.
  const wantsBot = team.length === 1 && !!me && (hole.plates.length > 0 || (isFirstHole && !!hud.code));
  const isNew = (isFirstHole || hud.lobby) && me?.assists === 0 && !drillAnswered;

  function addBot(): void {
    setBotAnswered(true);
    session.send("addBot", undefined);
  }

  const declineDrill = (): void => setPreference("drill", "declined");

  return (
    phase === "aiming" &&
    !aiming && (
      <div class="offers">
        {wantsBot && !botAnswered && !hud.tournament && (
          <Offer
            icon="bot"
            label={text.menu.addBot}
            onAccept={addBot}
            onDecline={() => setBotAnswered(true)}
          />
        )}
        {isNew && onDrill && (
          <Offer icon="help" label={text.drill.title} onAccept={onDrill} onDecline={declineDrill} />
        )}
        {mayPutt && hud.mayGiveUp && strokes > par && (
          <Button small icon="flag" onClick={onStuck}>
            {text.stuck.title}
          </Button>
        )}
      </div>
    )
  );
}
