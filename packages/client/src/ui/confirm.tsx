import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../text/text.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

/** As long as a double click can take. */
const ARMING_MS = 500;

/** False at first, so that a button which appears under the pointer is not pressed by a click meant for another. */
export function useArmed(): boolean {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, ARMING_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return armed;
}

export interface Question {
  words: readonly [title: string, detail: string, action: string];
  onConfirm(): void;
}

function Confirm({
  words: [title, detail, action],
  onConfirm,
  onClose,
}: Question & { onClose(): void }): JSX.Element {
  const armed = useArmed();

  function confirm(): void {
    onClose();
    onConfirm();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{detail}</p>
      <div class="dialog-actions">
        <Button autofocus onClick={onClose}>
          {text.hud.cancel}
        </Button>
        <Button kind="danger" disabled={!armed} onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

/** For what cannot be undone: the dialog to render, and the way to open it. */
export function useConfirm(): [JSX.Element | undefined, (question: Question) => void] {
  const [question, ask] = useState<Question>();
  return [question && <Confirm {...question} onClose={() => ask(undefined)} />, ask];
}
