import type en from "../en/hud.ts";

export default {
  hud: {
    hole: (number, holes) => `Trou ${number} sur ${holes}`,
    par: (par) => `Par ${par}`,
    strokes: "Coups",
    standings: "Classement",
    menu: "Menu",
    mute: "Couper le son",
    unmute: "Activer le son",
    cancel: "Annuler",
    seconds: (seconds) => `Il reste ${seconds} ${seconds < 2 ? "seconde" : "secondes"}`,
  },

  prompt: {
    yourPutt: "À toi de jouer",
    theirPutt: (name) => `${name} joue`,
    anyone: "Tout le monde peut jouer",
    together: "Tout le monde vise",
    locked: "Ta flèche est prête",
    rolling: "Guide-la avec ton palet\u00a0!",
    teamSteers: "Ton équipe guide la balle",
    resumed: "La partie reprend après une pause\u00a0: ce trou recommence au départ",
    spent: "Tu as déjà touché la balle",
    skipped: "Ton tour a été sauté. Bouge pour revenir",
    watching: "Tu regardes la partie",
    lastStroke: "Dernier coup",
  },

  hints: {
    putt: {
      mouse: "Tire en arrière depuis n’importe où, puis lâche",
      touch: "Tire en arrière depuis n’importe où, puis lâche",
      keys: "Espace pour viser, ZQSD ou WASD pour régler, Espace pour jouer",
      pad: "A pour viser, stick gauche pour régler, A pour jouer",
    },
    puttFromBall: "Tire en arrière depuis la balle, puis lâche",
    puck: {
      mouse: "Ton palet suit la souris. Lance-le sur la balle qui roule",
      touch: "Glisse un doigt pour lancer ton palet sur la balle qui roule",
      keys: "Lance ton palet sur la balle qui roule avec ZQSD ou WASD",
      pad: "Lance ton palet sur la balle qui roule avec le stick gauche",
    },
    tapPlate: "Touche une dalle pour y poser ton palet.",
    yourPuck: "Ton palet",
  },
} satisfies typeof en;
