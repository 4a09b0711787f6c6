import type en from "../en/party.ts";

export default {
  lobby: {
    start: "Lancer",
    choose: "Changer de parcours ou de mode",
    waiting: (host) => `${host} va lancer la partie`,
    waitingForScreen: "La partie se lance sur le grand écran",
    resume: "Revenir à la dernière partie",
    gather: "S’échauffer",
    gatherDetail: "Tout le monde va au green d’échauffement. Les trous finis sont gardés.",
    gathered: "Retour au green d’échauffement",
  },

  room: {
    title: "Salon",
    watch: "Regarder",
    watchDetail: "Laisse ta place et reste. Tu pourras rejouer.",
    nowWatching: (name) => `${name} regarde`,
    makeHost: (name) => `Passer la main à ${name}`,
  },

  pause: {
    pause: "Pause",
    title: "En pause",
    resume: "Reprendre",
    waiting: (host) => `${host} va reprendre la partie`,
  },

  screen: {
    title: "Grand écran",
    detail: "Cette page montre le jeu à toute la pièce et fait le son. Elle ne joue pas.",
    stop: "Jouer sur cette page",
    scan: "Scanne pour jouer",
    wakeSound: "Appuie ici pour le son",
    fullScreen: "Plein écran",
    hasSound: "Le son vient du grand écran. Tu es ailleurs\u00a0? Active le tien.",
  },
} satisfies typeof en;
