import type en from "../en/menus.ts";

export default {
  invite: {
    button: "Inviter",
    title: "Inviter des amis",
    scan: "Fais scanner le code, ou envoie le lien",
    reach: {
      computer: "Ce lien ne marche que sur cet ordinateur.",
      network:
        "Ce lien ne marche que sur ce réseau. Pour des amis à distance, lance le serveur avec --share.",
    },
    qr: "Code QR du lien d’invitation",
    link: "Lien d’invitation",
    copy: "Copier",
    copied: "Lien d’invitation copié",
  },

  menu: {
    players: "Joueurs",
    round: "Partie",
    controls: "Commandes",
    you: "toi",
    host: "hôte",
    bot: "bot",
    away: "hors ligne",
    watching: "regarde",
    remove: (name) => `Exclure ${name}`,
    addBot: "Ajouter un bot",
    sit: "Prendre une place",
    lock: "Verrouiller le salon",
    locked: "Le salon est verrouillé",
    mode: "Mode",
    course: "Parcours",
    courseFacts: (holes, par) => `${holes} ${holes < 2 ? "trou" : "trous"}, par ${par}`,
    start: "Nouvelle partie",
    hostOnly: (host) => `${host} est l’hôte et choisit pour tout le monde`,
    resetView: "Recentrer la vue",
    leave: "Quitter",
    skin: "Style de ton palet",
    rename: "Changer de nom",
    saveName: "Valider",
    readmit: (people) =>
      people === 1 ? "Réadmettre la personne exclue" : `Réadmettre les ${people} personnes exclues`,
  },

  confirm: {
    remove: (name) => [
      `Exclure ${name}\u00a0?`,
      "Cette personne ne pourra pas revenir sans ton accord.",
      "Exclure",
    ],
    start: [
      "Lancer une nouvelle partie\u00a0?",
      "Cette partie et sa carte de score prennent fin pour tout le monde.",
      "Terminer la partie",
    ],
    leave: [
      "Quitter le salon\u00a0?",
      "Tu cèdes ta place, et la partie continue sans toi.",
      "Quitter le salon",
    ],
  },

  stuck: {
    title: "Balle coincée\u00a0?",
    cost: "Replacer la balle coûte un coup.",
    putterOnly: "La personne qui doit jouer peut replacer la balle, pour un coup.",
    lie: "Revenir au dernier putt",
    tee: "Revenir au départ",
    giveUp: "Abandonner le trou",
    scores: (strokes) => `Un trou abandonné compte ${strokes} coups.`,
    hostOnly: (host) => `${host} peut abandonner le trou.`,
  },
} satisfies typeof en;
