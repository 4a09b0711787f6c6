import type en from "../en/modes.ts";

export default {
  modes: {
    turns: ["Reihum", "Einer puttet, die anderen lenken"],
    together: ["Alle zusammen", "Eure Pfeile ergeben einen Schlag"],
    free: ["Frei", "Wer zuerst kommt, puttet"],
    practice: ["Üben", "Ein offenes Grün ohne Wertung"],
  },
} satisfies typeof en;
