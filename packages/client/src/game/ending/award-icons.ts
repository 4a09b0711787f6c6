import type { Deed } from "@oneball/shared/protocol/deeds";

const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

/** Strokes on a grid of 24. */
export const AWARD_ICONS: Record<Deed, string> = {
  aces: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  saves: `${RING}M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M6 6l3 3M18 6l-3 3M6 18l3-3M18 18l-3-3`,
  touchesIntoCup: `${RING}M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12v.1`,
  longestChain: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  sandSaves: "M3 12a9 9 0 0 1 18 0zM12 12v8M5 20h14",
  centimetresGained: "M5 6l6 6-6 6M13 6l6 6-6 6",
  sinks: "M8 20V4l11 4-11 4M4 20h9",
  longestPush: "M13 3 5 14h6l-1 7 9-12h-6z",
  chainsStarted: "M12 3v4M12 17v4M3 12h4M17 12h4M6 6l2.5 2.5M18 6l-2.5 2.5M6 18l2.5-2.5M18 18l-2.5-2.5",
  holesHelped: "M4 11h4v9H4zM8 11l4-7q3 0 2 6h6l-2 10H8",
  holesPutted: "M17 3l-5 17H5v-3h8M19 19v.1",
  touches: "M3 12h4l3-7 4 14 3-7h4",
  holesPlayed: "M12 20C-3 10 7-1 12 8c5-9 15 2 0 12z",
};
