import type en from "../en/ghost.ts";

export default {
  label: { best: "Nuestra mejor", record: "Récord" },
  done: (kind, strokes) => `${kind === "best" ? "Nuestra mejor" : "Récord"}: ${strokes}`,
  race: "Retar a un fantasma",
  none: "Ninguno",
  fetching: (done, holes) => `Récord… ${done}/${holes}`,
  racing: {
    best: "El equipo reta al fantasma de su mejor partida",
    record: "El equipo reta al fantasma del récord",
  },
  lead: (lead) =>
    lead ? `${Math.abs(lead)} por ${lead > 0 ? "delante" : "detrás"} del fantasma` : "Empate con el fantasma",
  gone: "Ese récord se ha retirado",
  failed: "No se pudo obtener el fantasma del récord",
} satisfies typeof en;
