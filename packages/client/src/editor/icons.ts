import { ringPath } from "./parts/svg.ts";

/** Strokes on a grid of 24, like the game's own icons. */
const PATHS = {
  select: "M6 3l13 9-6 1.5L10 20z",
  outline: "M4 20V9a5 5 0 0 1 5-5h11v8h-8v8z",
  wall: "M3 19l6-11 6 8 6-11",
  block: "M4 5h16v14H4zM4 12h16M10 5v7M14 12v7",
  sand: "M3 19c5-7 13-7 18 0zM7 9v.1M12 6v.1M17 9v.1",
  ice: "M12 3v18M4 7.5l16 9M20 7.5l-16 9",
  water: "M3 9c3-4 6 4 9 0s6 4 9 0M3 16c3-4 6 4 9 0s6 4 9 0",
  green: "M12 20V6M8 20c0-4-1-7-4-9M16 20c0-4 1-7 4-9",
  terrace: "M2 19h7V9h13M9 19h13",
  gap: "M2 9h6v11M22 9h-6v11",
  all: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",

  corners: "M5 19 8 6l11 4-4 9",
  box: "M4 6h16v12H4z",
  circle: ringPath(12, 12, 8),
  freehand: "M3 15c3-9 8-11 7-3s4 9 11-3",

  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  snap: "M5 4h4v8a3 3 0 0 0 6 0V4h4v8a7 7 0 0 1-14 0zM5 8h4M15 8h4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15",
  mirror: "M12 3v18M8 7 3 17h5zM16 7l5 10h-5z",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
};

export const ICONS = Object.fromEntries(
  Object.entries(PATHS).map(([name, path]) => [name, { path }]),
) as Record<keyof typeof PATHS, { path: string }>;
