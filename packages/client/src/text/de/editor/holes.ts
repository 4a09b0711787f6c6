import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";
import type en from "../../en/editor/holes.ts";
import { causes } from "../file-errors.ts";

export default {
  holes: "Bahnen",
  hole: (number) => `Bahn ${number}`,
  addHole: "Bahn hinzufügen",
  startFrom: "Beginne mit einem leeren Grün oder mit einer Bahn aus dem Spiel.",
  blankHole: "Neue Bahn",
  moveEarlier: "Diese Bahn früher spielen",
  moveLater: "Diese Bahn später spielen",
  duplicateHole: "Diese Bahn duplizieren",
  removeHole: "Diese Bahn löschen",
  name: "Name",
  hint: "Tipp",
  theme: "Stimmung",
  themes: {
    meadow: "Wiese",
    dusk: "Dämmerung",
    alpine: "Schneegipfel",
    workshop: "Spielzeugwerkstatt",
    canyon: "Schlucht",
    station: "Raumstation",
  },
  par: "Par",
  fromPlayers: "Spieler ab",
  teamSize: (row) => `Mindestzahl der Spieler in Team ${row}`,
  parForTeam: (players) => `Par ab ${players} Spielern`,
  addTeamPar: "Par für größere Teams hinzufügen",
  removeTeamPar: (players) => `Par ab ${players} Spielern löschen`,
  findPar: "Par ermitteln",
  stop: "Stopp",
  solved: (strokes, par) => `Der Computer locht mit ${strokes} ein, also ist Par ${par} fair.`,
  solvedOverPar: (strokes, par) => `Der Computer braucht ${strokes} Schläge, und das höchste Par ist ${par}.`,
  stoppedAtStrokes: (strokes) =>
    `Der Computer hat das Loch in ${strokes} Schlägen nicht erreicht. Mehr erlaubt keine Bahn.`,
  stoppedAtBudget:
    "Dem Computer ist vor dem Loch die Zeit ausgegangen. Ein Team schafft es vielleicht: Teste es.",
  unsolved: "Der Computer hat keinen Weg zum Loch gefunden. Ein Team vielleicht schon: Teste es.",
  solverFailed: "Die Suche ist nicht gestartet. Prüfe die Verbindung und lade neu.",
  teamPar: (players, par) => `Par ${par} ab ${players} Spielern`,
  teamsSuggest: (pars) => `Simulierte Teams legen ${pars} nahe.`,
  teamsPlaying: "Größere Teams spielen noch …",
  teamsSame: "Größere Teams brauchen kein niedrigeres Par.",
  teamsCutShort: "Die Teams haben vorzeitig aufgehört. Ihre Par-Werte können ungenau sein oder fehlen.",
  usePars: "Diese Par-Werte übernehmen",
  usePar: (par) => `Par ${par} übernehmen`,

  problems: (count) => (count === 1 ? "1 Problem" : `${count} Probleme`),
  causes: {
    ...causes,
    tooManyParts: "Mehr davon haben keinen Platz.",
    secondCube: "Eine Bahn hat nur einen Würfel. Wähle ihn aus, um ihn zu verschieben oder zu ändern.",
    offTheEdge: `Die Welt endet ${LIMITS.reach / 100} m von ihrer Mitte.`,
  },
  noTest: (problem) => `Noch kein Test. ${problem}`,
  mendFirst: (hole) => `Bahn ${hole} muss erst repariert werden`,
} satisfies typeof en;
