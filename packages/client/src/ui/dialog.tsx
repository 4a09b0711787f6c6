import type { ComponentChildren, DialogHTMLAttributes, JSX, RefObject } from "preact";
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

type ModalProps = Pick<DialogHTMLAttributes, "onClose"> & { ref: RefObject<HTMLDialogElement | null> };

/** The props that keep a `<dialog>` open and modal for as long as it is mounted. Esc and Back close it. */
export function useModal(onClose: () => void): ModalProps {
  const ref = useRef<HTMLDialogElement>(null);
  useCloseOnBack(onClose);
  useLayoutEffect(() => {
    const element = ref.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);
  // The event also comes, late, after unmounting, when it would close the next dialog.
  return { ref, onClose: ({ currentTarget }) => currentTarget.isConnected && onClose() };
}

/** A modal dialog, open for as long as it is mounted. Esc, Back and a press outside it close it. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const modal = useModal(onClose);
  const heading = useId();

  return (
    <dialog
      {...modal}
      class={`dialog card ${wide ? "wide" : ""}`}
      aria-labelledby={heading}
      // The second press of a double click was meant for whatever opened the dialog.
      onMouseDown={({ target, detail }) => target === modal.ref.current && detail < 2 && onClose()}
    >
      <header class="row">
        <h2 id={heading}>{title}</h2>
        <IconButton data-close icon="close" label={text.close} onClick={onClose} />
      </header>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
