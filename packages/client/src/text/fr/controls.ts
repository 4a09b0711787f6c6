import type en from "../en/controls.ts";

export default {
  controls: {
    devices: { mouse: "Souris", touch: "Tactile", keys: "Clavier", pad: "Manette" },
    actions: {
      putt: "Putt",
      cancel: "Annuler",
      puck: "Palet",
      ping: "Signal",
      cube: "Cube",
      view: "Vue",
      menu: "Menu",
    },
    how: {
      mouse: {
        putt: "Tire en arrière et lâche",
        cancel: "Clic droit, ou reviens au point de départ",
        puck: "Bouge la souris",
        ping: "Double-clic",
        cube: "Le pavé à l’écran",
        view: "Molette pour zoomer, bouton droit pour tourner, bouton du milieu pour déplacer",
        menu: "Le bouton en haut",
      },
      touch: {
        putt: "Tire en arrière et lâche. En jeu libre, pars de la balle",
        cancel: "Un deuxième doigt, ou reviens au point de départ",
        puck: "Glisse un doigt. Si c’est à toi de jouer, touche l’écran",
        ping: "Touche deux fois",
        cube: "Le pavé à l’écran",
        view: "Pince, tourne et glisse à deux doigts",
        menu: "Le bouton en haut",
      },
      keys: {
        putt: "Espace, puis Q D pour viser et Z S pour doser (A D et W S en QWERTY), puis Espace",
        cancel: "Échap",
        puck: "Z Q S D (W A S D en QWERTY)",
        ping: "P",
        cube: "Les flèches le tournent, Maj et les flèches le déplacent",
        view: "+ et − pour zoomer, A E pour tourner (Q E en QWERTY), I J K L pour déplacer, 0 pour recentrer",
        menu: "Échap. C carte de score, M son, N réseau",
      },
      pad: {
        putt: "A, puis le stick gauche pour viser et doser, puis A",
        cancel: "B",
        puck: "Stick gauche",
        ping: "X",
        cube: "La croix le tourne, et le déplace avec LB enfoncé",
        view: "Stick droit, qui déplace avec LB enfoncé. Appuie dessus pour recentrer",
        menu: "Start. Y carte de score",
      },
    },
  },
} satisfies typeof en;
