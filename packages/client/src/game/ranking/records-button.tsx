import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TROPHY } from "../../records/icons.ts";
import type { RecordsProps } from "../../records/records.tsx";
import { words } from "../../text/records.ts";
import { Button } from "../../ui/button.tsx";
import { Lazy } from "../../ui/lazy.tsx";

export function RecordsButton(props: Pick<RecordsProps, "view" | "mine" | "onCover">): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small icon={TROPHY} onClick={() => setOpen(true)}>
        {words.title}
      </Button>
      {isOpen && (
        <Lazy
          load={() => import("../../records/dialog.tsx").then(({ RecordsDialog }) => RecordsDialog)}
          props={{ ...props, onClose: () => setOpen(false) }}
        />
      )}
    </>
  );
}
