import type en from "../en/ghost.ts";

export default {
  label: { best: "Notre meilleur", record: "Le record" },
  done: (kind, strokes) => `${kind === "best" ? "Notre meilleur" : "Le record"} : ${strokes}`,
  race: "Défier un fantôme",
  none: "Aucun",
  fetching: (done, holes) => `Le record… ${done}/${holes}`,
  racing: {
    best: "Vous défiez le fantôme de votre meilleure partie",
    record: "Vous défiez le fantôme du record",
  },
  lead: (lead) =>
    lead
      ? `${Math.abs(lead)} ${lead > 0 ? "d’avance" : "de retard"} sur le fantôme`
      : "À égalité avec le fantôme",
  gone: "Ce record a été retiré",
  failed: "Impossible de récupérer le fantôme du record",
} satisfies typeof en;
