import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useArmed } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { closing, type SheetProps } from "./sheets.ts";

/** The ways out of a place that no putt leaves. Opening it is the first of the two acts that each takes. */
export function StuckDialog({ session, hud, onOpen }: SheetProps): JSX.Element {
  const { takeBacks, mayPutt, mayGiveUp, isHost, host, strokeLimit } = hud;
  const { stuck } = text;
  const armed = useArmed();

  return (
    <Dialog title={stuck.title} onClose={() => onOpen(undefined)}>
      <p class="muted">{mayPutt ? stuck.cost : stuck.putterOnly}</p>
      <div class="row wrap spread">
        {(["lie", "tee"] as const).map((to) => (
          <Button
            key={to}
            disabled={!armed || !takeBacks.includes(to)}
            onClick={closing(onOpen, () => session.send("takeBack", { to }))}
          >
            {stuck[to]}
          </Button>
        ))}
      </div>
      {!hud.tournament && (
        <>
          <p class="muted">{isHost || !host ? stuck.scores(strokeLimit) : stuck.hostOnly(host.name)}</p>
          <Button
            kind="danger"
            icon="flag"
            disabled={!armed || !isHost || !mayGiveUp}
            onClick={closing(onOpen, () => session.send("giveUp", undefined))}
          >
            {stuck.giveUp}
          </Button>
        </>
      )}
    </Dialog>
  );
}
