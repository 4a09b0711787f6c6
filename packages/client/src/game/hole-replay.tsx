import { anyoneMayPutt } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import { useCloseOnBack } from "../navigation/history.ts";
import type { Session } from "../net/session.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Waiting } from "../ui/notice.tsx";
import { useHudState } from "./hud-state.ts";

const ReplayViewer = lazy(async () => (await import("../replay/viewer.tsx")).ReplayViewer);

/** The game goes on underneath. This says so when the others are waiting for the one who is watching. */
function YourPutt({ session, onClose }: { session: Session; onClose(): void }): JSX.Element | false {
  const { hud } = useHudState(session);
  const waitedFor = !!hud?.mayPutt && !anyoneMayPutt(hud.mode) && hud.team.length > 1;
  return (
    waitedFor && (
      <Button kind="primary" class="replay-waited" icon="flag" onClick={onClose}>
        {text.prompt.yourPutt}
      </Button>
    )
  );
}

interface HoleReplayProps {
  session: Session;
  /** An index into this round's holes. Without one, it is the hole that ended last. */
  hole?: number;
  onClose(): void;
}

/** The viewer over a room's game. It can be closed while its code is still on the way. */
export function HoleReplay({ session, hole, onClose }: HoleReplayProps): JSX.Element {
  useCloseOnBack(onClose);
  return (
    <ReplayViewer source={{ session, hole }} onClose={onClose} fallback={<Waiting onCancel={onClose} />}>
      <YourPutt session={session} onClose={onClose} />
    </ReplayViewer>
  );
}
