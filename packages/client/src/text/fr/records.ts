import type en from "../en/records.ts";

export default {
  title: "Palmarès",
  players: (players) => `${players} ${players < 2 ? "joueur" : "joueurs"}`,
  otherCourse: "Un autre parcours",
  courseSteps: ["Parcours précédent", "Parcours suivant"],
  day: "Jour",
  daySteps: ["Jour précédent", "Jour suivant"],
  holeSteps: ["Trou précédent", "Trou suivant"],
  empty: "Aucune équipe n’a signé de partie ici.",
  onlySigned:
    "Le moins de coups, puis le moins de temps. Seules les parties signées par leur équipe y figurent.",
  failed: "Impossible de récupérer le palmarès.",
  noCourse: "Ce parcours n’a pas de palmarès. Seuls le trou du jour et les parcours de ce serveur en ont un.",
  noDay: "Il n’y a pas de trou du jour à cette date.",
  watch: (name) => `Regarder ${name}`,
  noReplay: "Cette partie ne peut pas être revue",
  back: "Retour au palmarès",
  gone: "Ce record a été retiré",

  first: "Premiers à finir !",
  best: (results) => `La meilleure de ${results} parties !`,
  place: (place, results) => `${place}e sur ${results}`,
  unranked: "Hors classement",
  why: {
    course: "Seuls le trou du jour et les parcours de ce serveur ont un palmarès.",
    late: "Un trou du jour n’est classé que le jour même.",
    bots: "Un bot a joué aussi, et le palmarès est pour les humains.",
    joined: "Quelqu’un est arrivé après le premier coup. Rejouez avec cette équipe pour être classés.",
    resumed: "La partie a repris après une interruption. Jouez-en une d’une traite pour être classés.",
    gaveUp: "Un trou a été abandonné. Jouez-les tous jusqu’au bout pour être classés.",
    paused: "Le jeu a été mis en pause pendant que la balle roulait.",
    unavailable: "Le serveur n’a pas accès à son palmarès. Il réessaie.",
  },
  unsigned: "Privée, sauf si tu la signes.",
  signElsewhere: "Un joueur peut la signer pour la publier.",
  tooLow: (listed) => `Le palmarès compte ${listed} parties, toutes meilleures.`,
  signed: (name) => `Signée « \u2068${name}\u2069 »`,

  sign: "Signer",
  signTitle: "Signer cette partie",
  becomesPublic:
    "Quiconque peut ouvrir ce serveur verra le nom, la taille et le score de l’équipe ainsi que la date, et pourra revoir la partie.",
  staysPrivate:
    "Les noms des joueurs et le code du salon restent privés. Tu signes pour toute l’équipe, et seul le responsable du serveur peut l’annuler.",
  teamName: "Nom de l’équipe",
  anyTeam: "Les As du putt",
  publish: "Signer et publier",
  notSigned: {
    noName: "Il faut un nom à l’équipe. Garde celui-ci, ou écris le tien.",
    badName: "Ce nom ne s’afficherait pas. Essaie-en un autre.",
    notAllowed: "Cette partie ne peut plus être signée d’ici.",
    notListed: "De meilleures parties ont rempli le palmarès entre-temps.",
    unavailable: "Ce n’est pas passé. Réessaie.",
  },
} satisfies typeof en;
