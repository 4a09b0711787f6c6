import type { JSX } from "preact";
import { progress as words } from "../text/later.ts";
import type { Medal } from "./model.ts";
import "./medal.css";

/** Each has a mark of its own, so that colour is not needed to tell them apart. */
const MARKS: Record<Medal, string> = {
  none: "",
  bronze: "M9.6 15a2.4 2.4 0 1 0 4.8 0 2.4 2.4 0 1 0-4.8 0",
  silver: "M12 10.6l3.8 4.4-3.8 4.4L8.2 15z",
  gold: "M12 9.6l1.6 3.4 3.7.4-2.7 2.6.7 3.7-3.3-1.8-3.3 1.8.7-3.7-2.7-2.6 3.7-.4z",
};

export function MedalPicture({ medal }: { medal: Medal }): JSX.Element {
  return (
    <svg class={`medal ${medal}`} viewBox="0 0 24 24" role="img" aria-label={words.medals[medal]}>
      {medal !== "none" && <path class="ribbon" d="M5 0h5l2 4 2-4h5l-4 9H9z" />}
      <circle cx="12" cy="15" r="8" />
      <path d={MARKS[medal]} />
    </svg>
  );
}

export function MedalCounts({ counts }: { counts: Record<Exclude<Medal, "none">, number> }): JSX.Element[] {
  return (["gold", "silver", "bronze"] as const).map((medal) => (
    <span key={medal} class="medal-count">
      <MedalPicture medal={medal} />
      {counts[medal]}
    </span>
  ));
}

export function Flame({ isLit = true }: { isLit?: boolean }): JSX.Element {
  return (
    <svg class={`flame ${isLit ? "lit" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 1c1 5 8 7.5 8 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5.3 1.5 1 2.5 2 3C8.5 7.5 9.5 3.5 12 1z" />
      <path d="M12 12.5c.7 2 3.5 3 3.5 5.5a3.5 3.5 0 0 1-7 0c0-2.5 2.7-3.5 3.5-5.5z" />
    </svg>
  );
}
