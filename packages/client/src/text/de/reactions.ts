import type en from "../en/reactions.ts";

export default {
  title: "Reaktionen",
  names: { love: "Toll", laugh: "Haha", wow: "Wahnsinn", oops: "Hoppla" },
} satisfies typeof en;
