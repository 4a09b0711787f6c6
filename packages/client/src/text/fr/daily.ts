import type en from "../en/daily.ts";

export default {
  preparing: "Préparation du trou du jour…",
  failed: "Impossible de récupérer le trou du jour",
  noSuchDay: "Ce jour n’a pas de trou",
  days: (first) => `Il y en a un pour chaque jour, du ${first} à aujourd’hui.`,
  calendar: "Calendrier",
  heading: (date) => `Oneball, trou du jour ${date}`,
  team: (people, bots, assists) => [
    `${people} ${people < 2 ? "joueur" : "joueurs"}`,
    bots && (bots === 1 ? "1 bot" : `${bots} bots`),
    assists && (assists === 1 ? "1 passe" : `${assists} passes`),
  ],
  place: (place, results) => `Rang ${place} sur ${results}`,
  copy: "Copier le résultat",
} satisfies typeof en;
