import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";
import type en from "../../en/editor/holes.ts";
import { causes } from "../file-errors.ts";

export default {
  holes: "Hoyos",
  hole: (number) => `Hoyo ${number}`,
  addHole: "Añadir un hoyo",
  startFrom: "Empieza con un green vacío o con cualquier hoyo del juego.",
  blankHole: "Hoyo nuevo",
  moveEarlier: "Jugar este hoyo antes",
  moveLater: "Jugar este hoyo después",
  duplicateHole: "Duplicar este hoyo",
  removeHole: "Eliminar este hoyo",
  name: "Nombre",
  hint: "Pista",
  theme: "Ambiente",
  themes: {
    meadow: "Pradera",
    dusk: "Anochecer",
    alpine: "Cumbre nevada",
    workshop: "Taller de juguetes",
    canyon: "Cañón",
    station: "Estación espacial",
  },
  par: "Par",
  fromPlayers: "Jugadores desde",
  teamSize: (row) => `Mínimo de jugadores del equipo ${row}`,
  parForTeam: (players) => `Par para ${players} jugadores o más`,
  addTeamPar: "Añadir un par para equipos",
  removeTeamPar: (players) => `Borrar el par para ${players} jugadores o más`,
  findPar: "Calcular el par",
  stop: "Parar",
  solved: (strokes, par) => `El ordenador lo emboca en ${strokes}, así que un par ${par} es justo.`,
  solvedOverPar: (strokes, par) => `El ordenador necesita ${strokes} golpes, y el par más alto es ${par}.`,
  stoppedAtStrokes: (strokes) =>
    `El ordenador no ha llegado a la bandera en ${strokes} golpes, el máximo de cualquier hoyo.`,
  stoppedAtBudget:
    "Al ordenador se le ha acabado el tiempo antes de llegar a la bandera. Quizá un equipo llegue: pruébalo.",
  unsolved: "El ordenador no ha llegado a la bandera. Quizá un equipo sí: pruébalo.",
  solverFailed: "El cálculo no ha arrancado. Comprueba la conexión y recarga.",
  teamPar: (players, par) => `par ${par} desde ${players} jugadores`,
  teamsSuggest: (pars) => `Los equipos simulados sugieren ${pars}.`,
  teamsPlaying: "Probando con equipos más grandes…",
  teamsSame: "Los equipos más grandes no necesitan un par más bajo.",
  teamsCutShort: "Los equipos han parado antes de acabar: sus pares pueden ser aproximados o faltar.",
  usePars: "Poner estos pares",
  usePar: (par) => `Poner par ${par}`,

  problems: (count) => (count === 1 ? "1 problema" : `${count} problemas`),
  causes: {
    ...causes,
    tooManyParts: "No caben más de estos.",
    secondCube: "Un hoyo solo tiene un cubo. Elígelo para moverlo o cambiarlo.",
    offTheEdge: `El mundo se acaba a ${LIMITS.reach / 100} m de su centro.`,
  },
  noTest: (problem) => `Aún no se puede probar. ${problem}`,
  mendFirst: (hole) => `Antes hay que arreglar el hoyo ${hole}`,
} satisfies typeof en;
