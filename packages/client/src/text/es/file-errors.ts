import { type FileErrorWords, foundAs } from "@oneball/shared/course/file-errors";
import type { CAUSES } from "@oneball/shared/obstacles/causes";
import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";

const TYPES = {
  number: "un número",
  int: "un número entero",
  string: "texto",
  boolean: "true o false",
  array: "una lista",
  object: "un objeto",
};
const SIDES = { least: "como mínimo", most: "como máximo" };
const UNITS = { characters: "caracteres", items: "elementos" };

export const causes: typeof CAUSES = {
  tooManySegments: `Un hoyo tiene como mucho ${LIMITS.segments} tramos de pared, y un semicírculo cuenta como 32.`,
  tooManySurfaceSegments: `Las superficies de un hoyo tienen como mucho ${LIMITS.surfaceSegments} tramos, y un semicírculo cuenta como 32.`,
  tooManySlopeSegments: `Las formas de las pendientes de un hoyo tienen como mucho ${LIMITS.slopeSegments} tramos, y un semicírculo cuenta como 32.`,
  tooManyCliffs: `Las terrazas y los fosos de un hoyo tienen como mucho ${LIMITS.levelSegments} tramos, que forman como mucho ${LIMITS.cliffs} trozos de pared.`,
  tooMuchWall: `Un hoyo tiene como mucho ${LIMITS.wallLength / 100} m de contorno y pared.`,
  tooCrowded: `Alrededor de un punto caben como mucho ${LIMITS.crowd} tramos de pared.`,
  tooManyMovingParts: `Un hoyo tiene como mucho ${LIMITS.movingParts} piezas móviles: lunas, drones, aspas, barras, ladrillos, placas, puertas y máquinas.`,
  tooManyAncestors: `Una luna va montada como mucho en otras ${LIMITS.ancestors}.`,
  outOfReach: `Este arco se aleja más de ${LIMITS.reach} cm del origen.`,
  offGreen: "Está fuera del contorno.",
  inWall: "Está dentro de una pared.",
  inWater: "Está en el agua.",
  inGap: "Esto está en un foso.",
  notLevel: "Un rizo va sobre un solo nivel, de punta a punta.",
  teeInCup: "La salida está dentro del agujero.",
  noPlate: "Esta puerta no tiene placa, así que nunca se abre.",
  noControl: "Esta máquina no tiene placa, así que nadie puede accionarla.",
  longBridge: "Un puente levadizo mide como mucho 2 m.",
  longFerry: "Una balsa recorre como mucho 3 m.",
  unknownPlate: "Ninguna placa se llama así.",
  repeatedPlate: "Otra placa ya se llama así.",
  noParent: "Solo puede orbitar una luna anterior.",
  noEdge: "El contorno no tiene ese lado.",
  cupsTooClose: `Esta bandera está a menos de ${LIMITS.cupGap} cm de otra.`,
  barTooFast: "Esta barra va demasiado rápido. Dale más tiempo o acorta su recorrido.",
  barOverTee: "Esta barra pasa por encima de la salida.",
  flipperOverStart: "Este flíper barre la salida o el final de un túnel o de un rizo.",
  bricksOverStart: "Estos ladrillos tapan la salida o el final de un túnel o de un rizo.",
  outlineCrosses: "El contorno se cruza consigo mismo.",
  unreachable: "La bola no puede llegar aquí.",
  idlePlate: "Esta placa no acciona ninguna puerta ni máquina.",
  farPlate: "Esta placa está tan lejos del green que ningún disco llega a ella.",
  tunnelLoop: "Este túnel acaba en la boca de un túnel.",
  noLength: "No tiene longitud. Separa sus extremos.",
  noArea: "No cubre nada de terreno. Saca sus esquinas de la línea.",
  noHeight: "No tiene altura, así que el terreno sigue llano.",
  noSwing: "Este flíper no se mueve.",
  noBank: "Este extremo no llega a terreno seco y despejado.",
  wetMagnet: "Este imán atrae la bola al agua.",
  smallPlate: "Un suelo basculante es difícil de guiar desde una placa de menos de 14 cm de radio.",
  cubeOutsideZone: "El cubo empieza fuera de su zona.",
};

export default {
  hole: (number) => `Hoyo ${number}`,
  file: "El archivo",
  errors: {
    notUtf8: () => "Esto no es texto en UTF-8. Guárdalo como UTF-8.",
    notJson: (_, line) => `Esto no es JSON válido.${line ? ` Revisa la línea ${line}.` : ""}`,
    damagedLink: () => "Este enlace está dañado o cortado. Pídelo otra vez, o pide el archivo del campo.",

    notCourse: () => 'Esto no es un campo: le falta "format": "oneball-course".',
    replayAsCourse: () => "Esto es una repetición, no un campo.",
    newerCourse: (version) => `Este campo tiene la versión ${version}, que necesita un Oneball más reciente.`,
    courseTooBig: () => `Un campo ocupa como mucho ${LIMITS.bytes / 1e6} MB.`,

    notReplay: () => 'Esto no es una repetición: le falta "format": "oneball-replay".',
    courseAsReplay: () => "Esto es un campo, no una repetición.",
    newerReplay: (version) =>
      `Esta repetición tiene la versión ${version}, que necesita un Oneball más reciente.`,
    replayTooBig: (megabytes) => `Una repetición ocupa como mucho ${megabytes} MB.`,
    noSuchHole: (number) => `Su campo no tiene hoyo ${number}.`,

    notProgress: () => 'Esto no es un progreso guardado: le falta "format": "oneball-progress".',
    newerProgress: (version) =>
      `Este progreso tiene la versión ${version}, que necesita un Oneball más reciente.`,
    progressTooBig: (megabytes) => `Un progreso ocupa como mucho ${megabytes} MB.`,

    missing: () => "Falta.",
    unknownField: (name) => `No existe ninguna propiedad llamada ${name}.`,
    wrongType: (wanted, found) => `Debe ser ${TYPES[wanted]}, no ${foundAs(TYPES, found)}.`,
    wrongValue: (wanted, found) => `Debe ser ${wanted.join(" o ")}, no ${foundAs(TYPES, found)}.`,
    outOfRange: (side, limit, found) => `Debe ser ${SIDES[side]} ${limit}, no ${found}.`,
    wrongLength: (unit, side, limit, found) =>
      `Su número de ${UNITS[unit]} debe ser ${SIDES[side]} ${limit}, no ${found}.`,
    problems: (...names) => names.map((name) => causes[name]).join(" "),
    malformed: () => "Los datos están dañados.",
  },
} satisfies FileErrorWords;
