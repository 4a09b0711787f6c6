import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TROPHY } from "../../records/icons.ts";
import type { RecordsProps } from "../../records/records.tsx";
import { records as words } from "../../text/later.ts";
import { Button } from "../../ui/button.tsx";
import { lazy } from "../../ui/lazy.tsx";

const RecordsDialog = lazy(async () => (await import("../../records/dialog.tsx")).RecordsDialog);

export function RecordsButton(props: Pick<RecordsProps, "view" | "mine" | "onCover">): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small icon={TROPHY} onClick={() => setOpen(true)}>
        {words.title}
      </Button>
      {isOpen && <RecordsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
