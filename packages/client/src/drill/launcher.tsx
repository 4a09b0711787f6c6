import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useCloseOnBack } from "../navigation/history.ts";
import { setPreference } from "../storage/preferences.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Lazy } from "../ui/lazy.tsx";
import { Waiting } from "../ui/notice.tsx";

interface DrillProps {
  /** It was finished or skipped. */
  onPlay(): void;
  onBack(): void;
}

/** The drill, over whatever its positioned parent shows. Only this file of it is in the first download. */
export function Drill({ onPlay, onBack }: DrillProps): JSX.Element {
  useCloseOnBack(onBack);
  useEffect(() => setPreference("drill", "seen"), []);
  return (
    <Lazy load={() => import("./view.tsx").then(({ DrillView }) => DrillView)} props={{ onPlay }}>
      <Waiting label={text.loading}>
        <Button data-close onClick={onBack}>
          {text.hud.cancel}
        </Button>
      </Waiting>
    </Lazy>
  );
}
