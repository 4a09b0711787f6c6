import { SEAT_COLOURS } from "@oneball/shared/protocol/people";
import type { JSX } from "preact";
import { initialOf } from "../text/names.ts";
import "./badge.css";

/** Seats whose colour is too dark to carry ink. */
const DARK_SEATS = [8, 9, 11, 13, 15];

export function Badge({ seat, name }: { seat: number; name: string }): JSX.Element {
  const style = { background: SEAT_COLOURS[seat], color: DARK_SEATS.includes(seat) ? "#fff" : "#06110f" };
  const mark = initialOf(name);
  return (
    <span
      class={`badge ${/.\d$/.test(mark) ? "numbered" : ""}`}
      style={style}
      data-mark={mark}
      aria-hidden="true"
    />
  );
}
