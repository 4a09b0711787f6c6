import type en from "../en/holes.ts";
import alpine from "./nines/alpine.ts";
import canyon from "./nines/canyon.ts";
import station from "./nines/station.ts";
import workshop from "./nines/workshop.ts";

export default {
  holes: { ...alpine, ...workshop, ...canyon, ...station },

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
