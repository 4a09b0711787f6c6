import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { records as words } from "../text/later.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Records, type RecordsProps } from "./records.tsx";

type DialogProps = Pick<RecordsProps, "view" | "mine" | "onCover"> & { onClose(): void };

/** The tables over a game, which keeps its room. */
export function RecordsDialog({ view: first, onClose, ...props }: DialogProps): JSX.Element {
  const [view, setView] = useState(first);
  return (
    <Dialog wide title={words.title} onClose={onClose}>
      <Records {...props} view={view} onView={setView} />
    </Dialog>
  );
}
