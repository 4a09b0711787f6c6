import type { JSX } from "preact";
import type { Session } from "../net/session.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { useCloseOnBack } from "../ui/history.ts";
import { Lazy } from "../ui/lazy.tsx";
import { Waiting } from "../ui/notice.tsx";

/** The viewer over a room's game. It can be closed while its code is still on the way. */
export function LastHole({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  useCloseOnBack(onClose);
  return (
    <Lazy
      load={() => import("./viewer.tsx").then(({ ReplayViewer }) => ReplayViewer)}
      props={{ source: { session }, onClose }}
    >
      <Waiting label={text.loading}>
        <Button data-close onClick={onClose}>
          {text.hud.cancel}
        </Button>
      </Waiting>
    </Lazy>
  );
}
