import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { JSX } from "preact";
import type { Session } from "../../net/session.ts";
import { setPreference } from "../../storage/preferences.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

export function RenameDialog({
  session,
  name,
  onClose,
}: {
  session: Session;
  name: string;
  onClose(): void;
}): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("name")).trim();
    setPreference("name", typed);
    session.send("rename", { name: typed });
    onClose();
  }

  return (
    <Dialog title={text.menu.rename} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <input
          name="name"
          aria-label={text.front.name}
          defaultValue={name}
          maxLength={ROOM_LIMITS.nameLength}
          autofocus
          autocomplete="nickname"
          enterkeyhint="done"
          spellcheck={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button kind="primary" type="submit">
          {text.menu.saveName}
        </Button>
      </form>
    </Dialog>
  );
}
