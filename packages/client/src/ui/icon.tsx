import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const ICONS = {
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5v14l11-7z",
  flag: "M6 21V4l12 4.5L6 13",
  invite: "M6 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3 20c0-7 13-7 13 0M19 8v6M16 11h6",
  sound: "M4 9.5v5h3l5 4v-13l-5 4zM16 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12",
  muted: "M4 9.5v5h3l5 4v-13l-5 4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bot: "M5 9h14v11H5zM12 9V4.5M9.5 13.5v2M14.5 13.5v2M2 13v3M22 13v3",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  up: "M6 15l6-6 6 6",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  file: "M3 19V5h6l2 3h10v11z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  target: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  code: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  help: "M8 8.5C8 3 16.5 3 16.5 8.5c0 3-4.5 3-4.5 6.5M12 19.5v.5",
  pause: "M8 5v14M16 5v14",
  screen: "M3 5h18v12H3zM8 21h8",
  crown: "M4 18 3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  check: "M5 13l5 5 9-11",
};

export type IconShape = keyof typeof ICONS | { path: string };

export function Icon({ icon }: { icon: IconShape }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof icon === "string" ? ICONS[icon] : icon.path} />
    </svg>
  );
}
