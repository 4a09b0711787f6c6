import type en from "../en/challenge.ts";

export default {
  title: "Aufgabe",
  goals: {
    ace: "Stoß deinen ersten Putt mit dem Puck ins Loch",
    coins: "Lenk deinen ersten Putt zur Münze",
    twoCoins: "Lenk deinen ersten Putt zu beiden Münzen",
    ring: "Lass deinen ersten Putt im goldenen Ring halten",
    coinAndRing: "Hol die Münze und halt im goldenen Ring, in einem Schlag",
    noBounce: "Lenk deinen ersten Putt zur Münze, ohne anzuprallen",
    platesOnly: "Bring den ersten Putt nur mit Platten zur Münze",
    waterSave: "Putte aufs Wasser zu, rette den Ball und hol die Münze",
    edgeSave: "Putte auf den Abgrund zu, rette den Ball und hol die Münze",
  },
  met: "Aufgabe geschafft!",
  missed: "Aufgabe verfehlt",
  doneBefore: "Schon geschafft",
  count: (done, all) => `${done} von ${all}`,
  next: "Nächste Aufgabe",
  back: "Zurück",
  unknown: "Diese Aufgabe gibt es nicht",
} satisfies typeof en;
