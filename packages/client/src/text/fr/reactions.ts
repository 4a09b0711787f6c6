import type en from "../en/reactions.ts";

export default {
  title: "Réactions",
  names: { love: "J’adore", laugh: "Hi hi", wow: "Waouh", oops: "Oups" },
} satisfies typeof en;
