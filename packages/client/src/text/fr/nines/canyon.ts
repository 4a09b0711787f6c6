import type { CANYON_TEXT } from "@oneball/shared/course/holes/canyon/text";

export default {
  arrow: {
    name: "Flèche au vent",
    hint: "Frappez fort pour franchir le gouffre. Poussez ensuite la balle jusqu’à la pointe.",
  },
  rattlesnake: {
    name: "Serpent à sonnette",
    hint: "Répartissez-vous le long du serpent et poussez la balle d’un turbo au suivant.",
  },
  hat: {
    name: "Chapeau de cow-boy",
    hint: "Montez sur le bac. Pressez sa dalle une fois la balle à bord, et il la lance.",
  },
  saguaro: {
    name: "Qui s’y frotte",
    hint: "Les trois trous comptent. Les épines arrêtent net la balle\u00a0: envoyez-la dans un bras.",
  },
  village: {
    name: "Village perché",
    hint: "De toit en toit. Attendez plus bas et poussez la balle quand elle retombe.",
  },
  mailTrain: {
    name: "Train postal",
    hint: "Trois ponts-levis, trois dalles. Lâche la tienne quand la balle est sur le pont pour la relancer.",
  },
  mineCart: {
    name: "Mine d’or",
    hint: "Chaque tunnel tire la balle à l’étage du dessous. Arrivez avant elle.",
  },
  dynamite: {
    name: "Mèche courte",
    hint: "Faites courir l’étincelle sur la mèche. Assez rapide, elle fait sauter les murs.",
  },
  thunderbird: {
    name: "Oiseau-tonnerre",
    hint: "Deux ventilateurs, un pont, un bac et un saut dans l’œil. Choisissez vos rôles avant le putt.",
  },
} satisfies typeof CANYON_TEXT;
