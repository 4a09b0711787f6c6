import type { Reaction } from "@oneball/shared/protocol/reactions";
import type { JSX } from "preact";

const FACE = "M2 16a14 14 0 1 0 28 0 14 14 0 1 0-28 0";
const INK = "#12302b";

/** Outlined shapes on a grid of 32, from the back to the front. */
const SHAPES: Record<Reaction, [path: string, fill?: string][]> = {
  love: [["M16 29C-8 13 7-5 16 9 25-5 40 13 16 29z", "#ff5a76"]],
  laugh: [[FACE, "#ffd23f"], ["M8 13q2.5-4 5 0M19 13q2.5-4 5 0"], ["M8 17.5h16a8 8 0 0 1-16 0z", "#fff"]],
  wow: [
    [FACE, "#ff9f45"],
    ["M10 13a1 1.5 0 1 0 2 0 1 1.5 0 1 0-2 0M20 13a1 1.5 0 1 0 2 0 1 1.5 0 1 0-2 0", INK],
    ["M8.5 8.5q2-2 4.5-1M19 7.5q2.5-1 4.5 1"],
    ["M13 22a3 4 0 1 0 6 0 3 4 0 1 0-6 0", INK],
  ],
  oops: [
    [FACE, "#a8e0ff"],
    ["M9 11l4 2.5-4 2.5M23 11l-4 2.5 4 2.5M9 23q1.75-3 3.5 0t3.5 0 3.5 0 3.5 0"],
    ["M27 1.5c-6 8 6 8 0 0z", "#3d9bff"],
  ],
};

export function ReactionPicture({ reaction }: { reaction: Reaction }): JSX.Element {
  return (
    <svg class="reaction-picture" viewBox="0 0 32 32" stroke={INK} aria-hidden="true">
      {SHAPES[reaction].map(([path, fill = "none"]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
