import type en from "../en/reactions.ts";

export default {
  title: "Reacciones",
  names: { love: "Me encanta", laugh: "Ja, ja", wow: "Guau", oops: "Uy" },
} satisfies typeof en;
