import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import "./toast.css";

export const SHOWN_MS = 3000;
/** A whole class may join at once. */
const MOST_SHOWN = 3;

let show: ((message: string, picture?: JSX.Element) => void) | undefined;
let count = 0;

/** A line that shows for a moment, and that a screen reader reads out. */
export function toast(message: string, picture?: JSX.Element): void {
  show?.(message, picture);
}

export function Toasts(): JSX.Element {
  const [toasts, setToasts] = useState<{ id: number; message: string; picture?: JSX.Element }[]>([]);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    show = (message, picture) => {
      const id = count++;
      setToasts((shown) =>
        [...shown.filter((other) => other.message !== message), { id, message, picture }].slice(-MOST_SHOWN),
      );
      setTimeout(() => setToasts((shown) => shown.filter((other) => other.id !== id)), SHOWN_MS);
    };
  }, []);
  useEffect(() => {
    // Whatever entered the top layer last is on top, and that may have been a dialog.
    if (toasts.length > 0 && document.querySelector("dialog[open]")) list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [toasts]);

  return (
    <div ref={list} class="toasts" popover="manual" role="status" aria-atomic="false">
      {toasts.map(({ id, message, picture }) => (
        <p key={id} class="card">
          {picture}
          {message}
        </p>
      ))}
    </div>
  );
}
