import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useCloseOnBack } from "../navigation/history.ts";
import { setPreference } from "../storage/preferences.ts";
import { lazy } from "../ui/lazy.tsx";
import { Waiting } from "../ui/notice.tsx";

const DrillView = lazy(async () => (await import("./view.tsx")).DrillView);

interface DrillProps {
  /** It was finished or skipped. */
  onPlay(): void;
  onBack(): void;
}

/** The drill, over whatever its positioned parent shows. Only this file of it is in the first download. */
export function Drill({ onPlay, onBack }: DrillProps): JSX.Element {
  useCloseOnBack(onBack);
  useEffect(() => setPreference("drill", "seen"), []);
  return <DrillView onPlay={onPlay} fallback={<Waiting onCancel={onBack} />} />;
}
