import type { CANYON_TEXT } from "@oneball/shared/course/holes/canyon/text";

export default {
  arrow: {
    name: "Fliegender Pfeil",
    hint: "Puttet kräftig über die Schlucht. Schiebt den Ball dann bis in die Spitze.",
  },
  rattlesnake: {
    name: "Klapperschlange",
    hint: "Verteilt euch entlang der Schlange und schiebt den Ball von Schub zu Schub.",
  },
  hat: {
    name: "Cowboyhut",
    hint: "Rollt auf die Fähre. Drückt die Platte, wenn der Ball an Bord ist: Sie wirft ihn weiter.",
  },
  saguaro: {
    name: "Stachliger Geselle",
    hint: "Jedes der drei Löcher zählt. Stacheln stoppen den Ball, also flippt ihn in einen Arm.",
  },
  village: {
    name: "Felsendorf",
    hint: "Von Dach zu Dach hinab. Wartet weiter unten und schiebt den Ball nach der Landung an.",
  },
  mailTrain: {
    name: "Postzug",
    hint: "Drei Zugbrücken, drei Platten. Lass los, wenn der Ball auf deiner ist: Sie kippt ihn weiter.",
  },
  mineCart: {
    name: "Goldmine",
    hint: "Jeder Tunnel schießt den Ball durch die Ebene darunter. Seid vor ihm dort.",
  },
  dynamite: {
    name: "Kurze Lunte",
    hint: "Haltet den Funken auf der Lunte in Fahrt. Mit Tempo sprengt er die Mauern.",
  },
  thunderbird: {
    name: "Donnervogel",
    hint: "Zwei Gebläse, Brücke, Fähre und ein Sprung ins Auge. Verteilt die Aufgaben vor dem Putt.",
  },
} satisfies typeof CANYON_TEXT;
