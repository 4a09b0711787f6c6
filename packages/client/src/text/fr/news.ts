import type en from "../en/news.ts";

export default {
  news: {
    ace: "Trou en un\u00a0!",
    scores: [
      "Albatros\u00a0!",
      "Eagle\u00a0!",
      "Birdie\u00a0!",
      "Par",
      "Bogey",
      "Double bogey",
      "Triple bogey",
    ],
    sunk: "Dans le trou\u00a0!",
    conceded: "Balle relevée",
    strokes: (strokes) => `${strokes} ${strokes < 2 ? "coup" : "coups"}`,
    sankBy: (name) => `rentrée par ${name}`,
    steeredBy: "Guidée par",
    chain: (touches) => `${touches} touches d’affilée\u00a0!`,
    splash: "Plouf\u00a0!",
    fall: "Hors limites\u00a0!",
    arrowsCancelled: "Les flèches se sont annulées. Visez à nouveau, sans pénalité",
    penalty: "Un coup de pénalité",
    joined: (name) => `${name} rejoint la partie`,
    left: (name) => `${name} quitte la partie`,
    youHost: "Tu es maintenant l’hôte",
    newRound: (host) => `${host} a lancé une nouvelle partie`,
    takenBack: "La balle a été replacée, pour un coup",
  },
} satisfies typeof en;
