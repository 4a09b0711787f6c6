import type { STATION_TEXT } from "@oneball/shared/course/holes/station/text";

export default {
  comet: {
    name: "Comète",
    hint: "Un putt seul est trop lent pour le looping. Poussez la balle sur la glace.",
  },
  saucer: { name: "Rayon tracteur", hint: "Attire la balle avec ton aimant, et lâche-le quand elle passe." },
  ringedPlanet: {
    name: "Planète à anneau",
    hint: "Trois ventilateurs soufflent la balle sur l’anneau. Les autres la poussent de l’un à l’autre.",
  },
  satellite: {
    name: "Ailes solaires",
    hint: "Chaque grande dalle penche une aile du côté où tu te tiens. Guidez la balle.",
  },
  moonshot: {
    name: "Vol vers la Lune",
    hint: "Poussez la balle autour de la Terre, par-dessus son propre chemin, jusqu’à la Lune.",
  },
  alien: {
    name: "Martien",
    hint: "Renvoyez la balle sur les briques jusqu’à passer. Les deux yeux comptent.",
  },
  dipper: {
    name: "Grande Ourse",
    hint: "Passez la balle d’étoile en étoile. Un batteur la relance à chaque virage serré.",
  },
  rayGun: {
    name: "Pistolet laser",
    hint: "L’un presse la détente, l’autre charge le canon, un troisième attire le tir sur la cible.",
  },
  mothership: {
    name: "Vaisseau mère",
    hint: "Tout le monde sur le pont\u00a0: cinq dalles, deux loopings et un saut sur la passerelle.",
  },
} satisfies typeof STATION_TEXT;
