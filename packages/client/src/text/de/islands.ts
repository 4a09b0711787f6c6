import type en from "../en/islands.ts";

export default {
  titles: {
    eighteen: "Von früh bis spät",
    meadow: "Neun auf der Wiese",
    dusk: "Neun am Abend",
    quickThree: "Schnelle Drei",
    shuffle: "Bunt gemischt",
    randomNine: "Zufällige Neun",
    alpine: "Neun am Gipfel",
    workshop: "Neun in der Werkstatt",
    canyon: "Neun in der Schlucht",
    station: "Neun im Weltraum",
    practice: "Übungsgrün",
    warmUp: "Aufwärmgrün",
  },

  holes: {
    goldfish: {
      name: "Goldfisch",
      hint: "Ein voller Putt bleibt knapp zu kurz. Schiebt den rollenden Ball mit einem Puck ins Loch.",
    },
    horseshoe: {
      name: "Hufeisen",
      hint: "An Banden prallt der Ball ab, Kurven führen ihn herum. Schiebt ihn auf der anderen Seite weiter.",
    },
    seashell: {
      name: "Muschel",
      hint: "Sand schluckt jeden Putt. Zielt zwischen die Bunker und lenkt mit einem Puck zum Loch.",
    },
    key: { name: "Dietrich", hint: "Einer hält den Puck auf der Platte, ein anderer puttet durchs Tor." },
    clover: {
      name: "Glücksklee",
      hint: "Der Hügel lenkt den Ball ab. Stupst ihn zurück, den Rest erledigt die Mulde.",
    },
    boomerang: {
      name: "Bumerang",
      hint: "In der Kurve liegt Wasser. Fangt den Ball an der Ecke ab und stoßt ihn herum.",
    },
    butterfly: {
      name: "Schmetterling",
      hint: "Passt den Moment ab. Ein Flügel von hinten gibt dem Ball Schwung.",
    },
    rabbit: {
      name: "Kaninchenbau",
      hint: "Jedes Auge ist ein Tunnel in ein Ohr. Wartet mit einem Puck am Ausgang.",
    },
    boot: {
      name: "Gummistiefel",
      hint: "Einer stellt den Würfel schräg. Ein anderer spielt über ihn in die Stiefelspitze.",
    },
    snail: {
      name: "Rennschnecke",
      hint: "Die Pfeile wirbeln den Ball durchs Haus. Spart euren Stoß auf und löst ihn von der letzten Bande.",
    },
    pinball: {
      name: "Flipper",
      hint: "Schießt ihn die Gasse hoch. Ihr seid die Flipper: Lenkt ihn zwischen den Bumpern hinab.",
    },
    snowman: {
      name: "Schneemann",
      hint: "Auf Eis wirkt jeder Stoß lange nach. Spielt über Bande an den Knöpfen vorbei und lenkt zum Kopf.",
    },
    crescent: {
      name: "Viele Monde",
      hint: "Monde umkreisen Planeten, die selbst kreisen. Wartet auf eine Lücke oder nutzt einen als Schläger.",
    },
    heart: {
      name: "Zwei Herzen",
      hint: "Diese Platte braucht zwei Pucks und bleibt kurz unten. Allein nimmst du den Umweg.",
    },
    bat: {
      name: "Nachtwache",
      hint: "Drohnen fliegen geradeaus und kreisen dann. Lernt ihren Takt und schlüpft hindurch.",
    },
    lightning: {
      name: "Blitz",
      hint: "Der Blitz hat keine Banden. Nur eure Pucks bewahren den Ball vor dem Absturz.",
    },
    rocket: {
      name: "Countdown",
      hint: "Drei, zwei, eins: Öffnet jedes Tor, wenn der Ball kommt, und ein Putt fliegt bis zur Spitze.",
    },
    star: {
      name: "Sternschnuppe",
      hint: "Den Schweif hinab, über den Würfel, durchs Tor und in den Krater. Alle haben etwas zu tun.",
    },
    practice: { name: "Übungsgrün", hint: "" },
    warmUp: { name: "Aufwärmgrün", hint: "" },
  },
} satisfies typeof en;
