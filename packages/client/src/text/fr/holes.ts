import type en from "../en/holes.ts";
import alpine from "./nines/alpine.ts";
import canyon from "./nines/canyon.ts";
import station from "./nines/station.ts";
import workshop from "./nines/workshop.ts";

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
    ...alpine,
    ...workshop,
    ...canyon,
    ...station,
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

  setPieces: {
    pinball: { name: "Flipper", hint: "Passe entre les butoirs, ou laisse-les travailler pour toi." },
    causeway: {
      name: "Digue",
      hint: "Aligne-toi avant de traverser. Un palet peut sauver la balle de l’eau.",
    },
    pond: { name: "Mare", hint: "Reste du côté sec, et sers-toi de la bande." },
    slalom: { name: "Slalom", hint: "Ça passe en ligne droite, mais de justesse." },
    bunkers: { name: "Dune", hint: "Le sable avale les putts. Passe entre les bunkers." },
    moguls: { name: "Dos de chameau", hint: "Le chemin passe par le creux entre les buttes." },
    rink: { name: "Glacier", hint: "La glace porte loin. Contourne l’île par la bande." },
    ledge: { name: "Falaise", hint: "Le sol penche vers le vide. Postes-y un palet." },
    fork: { name: "Raccourci", hint: "Le côté étroit est le plus rapide." },
    runway: { name: "Piste", hint: "Prends les flèches bien droit et laisse-toi porter." },
    underpass: { name: "Souterrain", hint: "Seul le tunnel permet de franchir l’eau." },
    needle: { name: "Sablier", hint: "Vise le goulet." },
    windmill: { name: "Moulin", hint: "Joue du côté où les ailes vont dans ton sens." },
    twinMills: { name: "Engrenage", hint: "Attends l’ouverture entre les moulins." },
    orrery: { name: "Planétaire", hint: "Compte les lunes, puis lance-toi." },
    sweepers: { name: "Carrefour", hint: "Regarde des deux côtés." },
    patrol: { name: "Sentinelle", hint: "Suis un drone pour contourner le sable." },
    gatehouse: { name: "Portail", hint: "Pose un palet sur la dalle pour ouvrir la porte." },
    leap: { name: "Saut", hint: "Les flèches donnent l’élan. Garde la balle droite au-dessus du vide." },
    plateau: { name: "Belvédère", hint: "Monte avec de l’élan, et envole-toi de l’autre côté." },
    coaster: { name: "Grand huit", hint: "Une balle lente revient. Pousse-la juste avant la boucle." },
    pistons: { name: "Coulisses", hint: "Les deux portes alternent. Guide la balle d’un passage à l’autre." },
    brickyard: { name: "Briqueterie", hint: "Frappe les briques de face, et elles cassent." },
    cushions: { name: "Coussin", hint: "Un mur rebondit, l’autre colle. Passe entre les deux." },
    batter: { name: "Batte", hint: "Appuie sur la dalle quand la balle passe devant le batteur." },
    tailwind: {
      name: "Vent arrière",
      hint: "Tiens la dalle, et le ventilateur pousse la balle sur le sable.",
    },
    drawbridge: { name: "Pont-levis", hint: "Garde le pont baissé jusqu’à ce que la balle soit passée." },
    ferry: { name: "Bac", hint: "Embarque la balle. Ensuite, la dalle la relance." },
    tiltingFloor: { name: "Bascule", hint: "Le sol penche du côté où ton palet se tient sur la dalle." },
    lodestone: { name: "Aimant", hint: "Active l’aimant, et lâche quand la balle passe." },
  },

  greens: {
    Bowl: "à la cuvette",
    Moat: "aux douves",
    Beach: "de la plage",
    Horseshoe: "au fer à cheval",
    Posts: "aux piquets",
    Moon: "de la lune",
    Knoll: "de la butte",
    Mirror: "au miroir",
  },
} satisfies typeof en;
