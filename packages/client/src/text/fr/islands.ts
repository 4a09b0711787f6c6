import type en from "../en/islands.ts";

export default {
  titles: {
    eighteen: "De l’aube au crépuscule",
    meadow: "Les neuf de la prairie",
    dusk: "Les neuf du soir",
    quickThree: "Trois express",
    shuffle: "Pot-pourri",
    randomNine: "Neuf au hasard",
    alpine: "Les neuf du sommet",
    workshop: "Les neuf de l’atelier",
    canyon: "Les neuf des gorges",
    station: "Les neuf en orbite",
    practice: "Green d’entraînement",
    warmUp: "Green d’échauffement",
  },

  holes: {
    goldfish: {
      name: "Poisson rouge",
      hint: "Un putt à fond s’arrête juste avant. Pousse la balle avec un palet pendant qu’elle roule.",
    },
    horseshoe: {
      name: "Fer à cheval",
      hint: "La balle rebondit sur les bandes et suit les courbes. Relance-la de l’autre côté.",
    },
    seashell: {
      name: "Coquillage",
      hint: "Le sable avale les putts. Vise entre les bunkers, et qu’un palet la dévie vers le trou.",
    },
    key: {
      name: "Passe-partout",
      hint: "L’un garde son palet sur la dalle pendant qu’un autre joue par la porte.",
    },
    clover: {
      name: "Trèfle porte-bonheur",
      hint: "La butte dévie la balle. Ramène-la d’une touche, la cuvette fera le reste.",
    },
    boomerang: {
      name: "Boomerang",
      hint: "Il y a de l’eau dans le virage. Attends la balle au coin et fais-la tourner.",
    },
    butterfly: {
      name: "Papillon",
      hint: "Choisis ton moment. Une aile qui arrive par-derrière propulse la balle.",
    },
    rabbit: {
      name: "Terrier",
      hint: "Chaque œil est un tunnel vers une oreille. Tiens un palet prêt à la sortie.",
    },
    boot: {
      name: "Botte de pluie",
      hint: "L’un met le cube en biais. Un autre y fait rebondir la balle vers la pointe.",
    },
    snail: {
      name: "Escargot de course",
      hint: "Les flèches lancent la balle dans la coquille. Garde ta touche pour la décoller de la dernière bande.",
    },
    pinball: {
      name: "Flipper",
      hint: "Lance-la dans le couloir. Les palets font les flippers\u00a0: guide-la entre les butoirs.",
    },
    snowman: {
      name: "Bonhomme de neige",
      hint: "Sur la glace, chaque touche porte loin. Évite les boutons par la bande et vise la tête.",
    },
    crescent: {
      name: "Mille lunes",
      hint: "Les lunes tournent autour de planètes qui tournent aussi. Attends une brèche, ou fais-en une batte.",
    },
    heart: {
      name: "Deux cœurs",
      hint: "Cette dalle demande deux palets et reste enfoncée un instant. En solo, fais le tour.",
    },
    bat: {
      name: "Ronde de nuit",
      hint: "Les drones filent droit, puis tournent. Repère leur rythme et faufile-toi.",
    },
    lightning: {
      name: "Éclair",
      hint: "Pas de bandes sur l’éclair. Seuls vos palets empêchent la balle de tomber.",
    },
    rocket: {
      name: "Compte à rebours",
      hint: "Trois, deux, un\u00a0: ouvrez chaque porte devant la balle, et un seul putt file jusqu’au nez.",
    },
    star: {
      name: "Étoile filante",
      hint: "Le long de la queue, sur le cube, par la porte et dans le cratère. À chacun son rôle.",
    },
    practice: { name: "Green d’entraînement", hint: "" },
    warmUp: { name: "Green d’échauffement", hint: "" },
  },
} satisfies typeof en;
