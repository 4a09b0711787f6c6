import type en from "../en/modes.ts";

export default {
  modes: {
    turns: ["Por turnos", "Uno tira y los demás guían"],
    together: ["Todos a una", "Las flechas forman un solo golpe"],
    free: ["Libre", "Tira quien llega antes"],
    practice: ["Práctica", "Un green abierto, sin puntuación"],
  },
} satisfies typeof en;
