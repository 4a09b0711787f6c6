import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useCloseOnBack } from "../navigation/history.ts";
import { text } from "../text/text.ts";
import { IconButton } from "./button.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. Esc, Back and a press outside it close it. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useCloseOnBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`dialog card ${wide ? "wide" : ""}`}
      aria-labelledby={heading}
      // The event also comes, late, after unmounting, when it would close the next dialog.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      // The second press of a double click was meant for whatever opened the dialog.
      onMouseDown={({ target, detail }) => target === dialog.current && detail < 2 && onClose()}
    >
      <header class="row">
        <h2 id={heading}>{title}</h2>
        <IconButton data-close icon="close" label={text.close} onClick={onClose} />
      </header>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
