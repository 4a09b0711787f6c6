import type en from "../en/card.ts";

export default {
  card: {
    title: "Carte de score",
    finished: "Partie terminée",
    hole: "Trou",
    par: "Par",
    team: "Équipe",
    total: "Total",
    player: "Joueur",
    putts: "Putts",
    assists: "Passes",
    sinks: "Rentrés",
    against: (over) =>
      over ? `${Math.abs(over)} ${over < 0 ? "sous le" : "au-dessus du"} par` : "Dans le par",
    again: "Rejouer",
    change: "Échauffement, autre parcours",
    waiting: (host) => `${host} peut lancer la partie suivante`,
    watch: "Revoir le dernier trou",
    awards: "Prix",
    watchAny: "Appuie sur le numéro d’un trou pour le revoir",
    watchHole: (hole) => `Revoir le trou ${hole}`,
    lastRound: "Dernière partie",
  },
} satisfies typeof en;
