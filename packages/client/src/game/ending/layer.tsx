import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useCloseOnBack } from "../../navigation/history.ts";

interface LayerProps {
  class: string;
  label: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Takes the place of the HUD. It is no dialog, so reactions go on. Esc, Back and a pad's B close it. */
export function Layer({ label, onClose, children, ...props }: LayerProps): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useCloseOnBack(onClose);

  useLayoutEffect(() => {
    function down(event: KeyboardEvent): void {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.stopPropagation();
      // Or the browser would close the card that this opens.
      event.preventDefault();
      if (!event.repeat) close.current();
    }
    addEventListener("keydown", down, true);
    section.current?.querySelector<HTMLElement>("[data-close]")?.focus();
    return () => removeEventListener("keydown", down, true);
  }, []);

  return (
    <section ref={section} class={`ending fill ${props.class}`} aria-label={label} data-menu>
      {children}
    </section>
  );
}
