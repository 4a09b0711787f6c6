import { text } from "../text/text.ts";
import { toast } from "./toast.tsx";

/**
 * Copies, and toasts whether it did. Call it from a click. `navigator.clipboard` is missing over plain
 * HTTP, which is how a LAN plays, so this goes by way of a selection.
 */
export function copy(content: string, done = text.copied): void {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: content,
    readOnly: true,
    className: "sr-only",
  });
  // All that is outside the topmost dialog is inert, and cannot be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  toast(copied ? done : text.notCopied);
}
