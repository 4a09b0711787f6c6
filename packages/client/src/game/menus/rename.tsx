import type { JSX } from "preact";
import type { Session } from "../../net/session.ts";
import { setPreference } from "../../storage/preferences.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { NameInput } from "../../ui/name-input.tsx";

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
        <NameInput
          defaultValue={name}
          autofocus
          enterkeyhint="done"
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button kind="primary" type="submit">
          {text.menu.saveName}
        </Button>
      </form>
    </Dialog>
  );
}
