import type en from "../en/progress.ts";

export default {
  title: "Ta progression",
  short: "Progression",
  tabs: { courses: "Parcours", daily: "Calendrier", skins: "Styles", file: "Fichier" },
  totals: { saves: "Sauvetages", assists: "Passes", aces: "En un" },
  medals: { none: "Pas de médaille", bronze: "Bronze", silver: "Argent", gold: "Or" },
  sizes: { 1: "Solo", 2: "2–3", 4: "4–7", 8: "8–15", 16: "16" },
  teams: { 1: "Solo", 2: "2–3 joueurs", 4: "4–7 joueurs", 8: "8–15 joueurs", 16: "16 joueurs" },
  best: "Meilleur",
  records: "Palmarès",
  challenges: "Défis",
  limits: "Coups pour une médaille\u00a0:",

  won: (medal, name) => `Médaille ${medal === "Bronze" ? "de " : "d’"}${medal.toLowerCase()}\u00a0! ${name}`,
  newBest: (strokes, name) => `Meilleur score\u00a0: ${strokes}\u00a0! ${name}`,
  unlocked: (skin) => `Nouveau style pour ton palet\u00a0: ${skin}`,

  streak: (days) => `Série de ${days} ${days < 2 ? "jour" : "jours"}`,
  noStreak: "Pas encore de série",
  longest: (days) => `La plus longue\u00a0: ${days}`,
  earlier: "Mois précédent",
  later: "Mois suivant",
  playedLate: "Joué en retard",
  todayRule: "Joue-le aujourd’hui pour ta série",
  lateRule: "En retard, il ne compte pas pour la série",

  next: {
    streak: (days) => (days > 0 ? `Passe à ${days + 1} jours de suite` : "Lance une série aujourd’hui"),
    firstMedal: "Gagnes-y ta première médaille",
    medal: (medal) => `Vise l’${medal.toLowerCase()}`,
    challenge: "Tente son défi",
    earlierDay: "Rattrape un jour manqué",
  },

  skins: {
    plain: "Uni",
    comet: "Comète",
    bubbles: "Bulles",
    sparks: "Étincelles",
    ribbon: "Ruban",
    gold: "Doré",
  },
  skinsLine: "Les médailles débloquent des styles pour ton palet. Toute ton équipe les voit.",
  towards: (has, needs, onlyGold) => `${onlyGold ? "Or" : "Médailles"}\u00a0: ${has}/${needs}`,

  fileLine:
    "Ta progression n’est gardée que dans ce navigateur. Enregistre-la dans un fichier et ouvre-le dans un autre navigateur\u00a0: elle s’ajoute à ce qui s’y trouve.",
  save: "Enregistrer le fichier",
  merged: "Le fichier a été ajouté à ta progression.",
  nothingNew: "Tu as déjà tout ce que contient ce fichier.",
  unchanged: "Ta progression n’a pas changé.",
  trouble: "Non gardée",
  notKept:
    "Le stockage de ce navigateur est plein ou bloqué. Enregistre ta progression dans un fichier avant de fermer la page.",
  unreadable:
    "Une progression enregistrée est abîmée, ou vient d’un Oneball plus récent. Elle a été mise de côté.",
  discard: ["Supprimer la progression illisible\u00a0?", "C’est définitif.", "Supprimer"],
} satisfies typeof en;
