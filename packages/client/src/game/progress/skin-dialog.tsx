import type { JSX } from "preact";
import type { Session } from "../../net/session.ts";
import { SkinPicker } from "../../progress/skin-picker.tsx";
import { progress as words } from "../../text/later.ts";
import { Dialog } from "../../ui/dialog.tsx";

export function SkinDialog({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  return (
    <Dialog title={words.tabs.skins} onClose={onClose}>
      <SkinPicker seat={session.confirmed()?.seat} onChoose={(skin) => session.send("skin", { skin })} />
    </Dialog>
  );
}
