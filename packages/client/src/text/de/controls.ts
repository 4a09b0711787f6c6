import type en from "../en/controls.ts";

export default {
  controls: {
    devices: { mouse: "Maus", touch: "Touch", keys: "Tastatur", pad: "Gamepad" },
    actions: {
      putt: "Putten",
      cancel: "Abbrechen",
      puck: "Puck",
      ping: "Zeigen",
      cube: "Würfel",
      view: "Ansicht",
      menu: "Menü",
    },
    how: {
      mouse: {
        putt: "Nach hinten ziehen und loslassen",
        cancel: "Rechtsklick oder zurück zum Startpunkt",
        puck: "Maus bewegen",
        ping: "Doppelklick",
        cube: "Das Steuerkreuz im Bild",
        view: "Rad zoomt, rechte Taste dreht, mittlere verschiebt",
        menu: "Der Knopf oben",
      },
      touch: {
        putt: "Nach hinten ziehen und loslassen. Bei „Frei“ am Ball beginnen",
        cancel: "Zweiter Finger oder zurück zum Startpunkt",
        puck: "Wischen. Wenn du putten darfst: tippen",
        ping: "Doppelt tippen",
        cube: "Das Steuerkreuz im Bild",
        view: "Mit zwei Fingern zoomen, drehen und schieben",
        menu: "Der Knopf oben",
      },
      keys: {
        putt: "Leertaste, A D für die Richtung, W S für die Kraft, Leertaste",
        cancel: "Esc",
        puck: "W A S D",
        ping: "P",
        cube: "Pfeiltasten drehen ihn, mit Umschalt bewegen sie ihn",
        view: "+ und − zoomen, Q E drehen, I J K L verschieben, 0 setzt zurück",
        menu: "Esc. C Scorekarte, M Ton, N Netzwerk",
      },
      pad: {
        putt: "A, linker Stick für Richtung und Kraft, dann A",
        cancel: "B",
        puck: "Linker Stick",
        ping: "X",
        cube: "Das Steuerkreuz dreht ihn, mit LB bewegt es ihn",
        view: "Rechter Stick, mit LB verschiebt er. Drücken setzt zurück",
        menu: "Start. Y Scorekarte",
      },
    },
  },
} satisfies typeof en;
