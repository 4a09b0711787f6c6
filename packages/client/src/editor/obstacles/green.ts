import { CUP_RADIUS } from "@oneball/shared/course/layout";
import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { lineFigures, ring } from "../parts/figures.ts";
import { lineHandles } from "../parts/handles.ts";
import { ringPath } from "../parts/svg.ts";
import type { EditorKind } from "./kind.ts";

const TEE_RADIUS = 5;

export const OUTLINE = {
  tools: {},
  name: () => words.names.outline,
  figures: lineFigures,
  handles: lineHandles,
} satisfies EditorKind<"outline">;

export const TEE = {
  tools: {
    tee: { group: "layout", icon: `${ringPath(12, 7, 4.5)}M7 15h10l-4 3-1 4-1-4z`, create: (at) => ({ at }) },
  },
  figures: ({ data }) => [ring(toVec(data.at), TEE_RADIUS)],
} satisfies EditorKind<"tee">;

export const CUP = {
  tools: { cup: { group: "layout", icon: "M8 20V4l11 4-11 4M4 20h9", create: (at) => ({ at }) } },
  figures: ({ data }) => [ring(toVec(data.at), CUP_RADIUS)],
} satisfies EditorKind<"cup">;

export const EXTRA_CUPS = {
  tools: {
    extraCup: { group: "layout", icon: "M6 20V4l10 4-10 4M3 20h7M18 14v6M15 17h6", create: (at) => ({ at }) },
  },
  name: ({ index }) => `${words.names.cup} ${index + 2}`,
  figures: ({ data }) => [ring(toVec(data.at), CUP_RADIUS)],
} satisfies EditorKind<"extraCups">;
