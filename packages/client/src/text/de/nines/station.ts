import type { STATION_TEXT } from "@oneball/shared/course/holes/station/text";

export default {
  comet: {
    name: "Komet",
    hint: "Ein Putt allein ist zu langsam für den Looping. Schiebt den Ball auf dem Eis an.",
  },
  saucer: {
    name: "Traktorstrahl",
    hint: "Zieh den Ball mit deinem Magneten den Strahl hinauf und lass los, wenn er vorbeikommt.",
  },
  ringedPlanet: {
    name: "Ringplanet",
    hint: "Drei Gebläse treiben den Ball um den Ring. Alle anderen schieben ihn dazwischen an.",
  },
  satellite: {
    name: "Sonnensegel",
    hint: "Jede große Platte kippt einen Flügel dorthin, wo du auf ihr stehst. Lenkt den Ball hindurch.",
  },
  moonshot: {
    name: "Mondflug",
    hint: "Schiebt den Ball einmal um die Erde, über die eigene Bahn und hinunter auf den Mond.",
  },
  alien: {
    name: "Marsmännchen",
    hint: "Flippt den Ball gegen die Ziegel, bis er durchbricht. Jedes Auge zählt.",
  },
  dipper: {
    name: "Großer Wagen",
    hint: "Spielt den Ball von Stern zu Stern. In jeder scharfen Ecke schlägt ihn ein Flipper weiter.",
  },
  rayGun: {
    name: "Strahlenkanone",
    hint: "Einer drückt ab, einer lädt den Lauf, und einer zieht den Schuss ins Ziel.",
  },
  mothership: {
    name: "Mutterschiff",
    hint: "Alle Mann an Deck: fünf Platten, zwei Loopings und ein Sprung auf die Brücke.",
  },
} satisfies typeof STATION_TEXT;
