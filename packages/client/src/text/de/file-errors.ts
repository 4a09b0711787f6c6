import { type FileErrorWords, foundAs } from "@oneball/shared/course/file-errors";
import type { CAUSES } from "@oneball/shared/obstacles/causes";
import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";

const TYPES = {
  number: "eine Zahl",
  int: "eine ganze Zahl",
  string: "Text",
  boolean: "true oder false",
  array: "eine Liste",
  object: "ein Objekt",
};
const SIDES = { least: "mindestens", most: "höchstens" };
const UNITS = { characters: "Zeichen", items: "Einträge" };

export const causes: typeof CAUSES = {
  tooManySegments: `Eine Bahn hat höchstens ${LIMITS.segments} Wandstücke, und ein Halbkreis zählt als 32.`,
  tooManySurfaceSegments: `Die Beläge einer Bahn haben höchstens ${LIMITS.surfaceSegments} Randstücke, und ein Halbkreis zählt als 32.`,
  tooManySlopeSegments: `Die Formen der Hänge einer Bahn haben höchstens ${LIMITS.slopeSegments} Randstücke, und ein Halbkreis zählt als 32.`,
  tooManyCliffs: `Die Terrassen und Abgründe einer Bahn haben höchstens ${LIMITS.levelSegments} Randstücke, die höchstens ${LIMITS.cliffs} Stücke Steilwand ergeben.`,
  tooMuchWall: `Eine Bahn hat höchstens ${LIMITS.wallLength / 100} m Umriss und Wand.`,
  tooCrowded: `Um eine Stelle passen höchstens ${LIMITS.crowd} Wandstücke.`,
  tooManyMovingParts: `Eine Bahn hat höchstens ${LIMITS.movingParts} bewegliche Teile: Monde, Drohnen, Flügel, Schieber, Ziegel, Platten, Tore und Maschinen.`,
  tooManyAncestors: `Ein Mond reitet auf höchstens ${LIMITS.ancestors} anderen.`,
  outOfReach: `Dieser Bogen reicht weiter als ${LIMITS.reach} cm vom Ursprung.`,
  offGreen: "Das liegt außerhalb des Umrisses.",
  inWall: "Das liegt in einer Wand.",
  inWater: "Das liegt im Wasser.",
  inGap: "Das liegt in einem Abgrund.",
  notLevel: "Ein Looping steht von Ende zu Ende auf einer Ebene.",
  teeInCup: "Der Abschlag liegt im Loch.",
  noPlate: "Dieses Tor hat keine Platte und öffnet sich nie.",
  noControl: "Diese Maschine hat keine Platte, also kann niemand sie bedienen.",
  longBridge: "Eine Zugbrücke ist höchstens 2 m lang.",
  longFerry: "Eine Fähre fährt höchstens 3 m weit.",
  unknownPlate: "Keine Platte heißt so.",
  repeatedPlate: "Eine andere Platte heißt schon so.",
  noParent: "Er kann nur einen früheren Mond umkreisen.",
  noEdge: "Diese Kante hat der Umriss nicht.",
  cupsTooClose: `Dieses Loch liegt weniger als ${LIMITS.cupGap} cm neben einem anderen.`,
  barTooFast: "Dieser Schieber ist zu schnell. Gib ihm mehr Zeit oder einen kürzeren Weg.",
  barOverTee: "Dieser Schieber fährt über den Abschlag.",
  flipperOverStart: "Dieser Flipper schwingt über den Abschlag oder den Ausgang eines Tunnels oder Loopings.",
  bricksOverStart: "Diese Ziegel stehen auf dem Abschlag oder am Ausgang eines Tunnels oder Loopings.",
  outlineCrosses: "Der Umriss kreuzt sich selbst.",
  unreachable: "Hierher kommt der Ball nicht.",
  idlePlate: "Diese Platte bedient kein Tor und keine Maschine.",
  farPlate: "Diese Platte liegt so weit vom Grün, dass kein Puck sie erreicht.",
  tunnelLoop: "Dieser Tunnel endet im Eingang eines Tunnels.",
  noLength: "Das hat keine Länge. Zieh die Enden auseinander.",
  noArea: "Das bedeckt keine Fläche. Zieh eine Ecke aus der Linie.",
  noHeight: "Das hat keine Höhe, der Boden bleibt also eben.",
  noSwing: "Dieser Flipper schlägt nicht aus.",
  noBank: "Dieses Ende erreicht keinen trockenen, freien Boden.",
  wetMagnet: "Dieser Magnet zieht den Ball ins Wasser.",
  smallPlate: "Ein Kippboden ist von einer Platte mit weniger als 14 cm Radius schwer zu lenken.",
  cubeOutsideZone: "Der Würfel startet außerhalb seiner Zone.",
};

export default {
  hole: (number) => `Bahn ${number}`,
  file: "Die Datei",
  errors: {
    notUtf8: () => "Das ist kein UTF-8-Text. Speichere die Datei als UTF-8.",
    notJson: (_, line) => `Das ist kein gültiges JSON.${line ? ` Prüfe Zeile ${line}.` : ""}`,
    damagedLink: () =>
      "Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken, oder die Datei des Platzes.",

    notCourse: () => 'Das ist kein Platz: Es fehlt "format": "oneball-course".',
    replayAsCourse: () => "Das ist eine Wiederholung, kein Platz.",
    newerCourse: (version) => `Dieser Platz hat Version ${version} und braucht ein neueres Oneball.`,
    courseTooBig: () => `Ein Platz ist höchstens ${LIMITS.bytes / 1e6} MB groß.`,

    notReplay: () => 'Das ist keine Wiederholung: Es fehlt "format": "oneball-replay".',
    courseAsReplay: () => "Das ist ein Platz, keine Wiederholung.",
    newerReplay: (version) => `Diese Wiederholung hat Version ${version} und braucht ein neueres Oneball.`,
    replayTooBig: (megabytes) => `Eine Wiederholung ist höchstens ${megabytes} MB groß.`,
    noSuchHole: (number) => `Ihr Platz hat keine Bahn ${number}.`,

    notProgress: () => 'Das ist kein Spielstand: Es fehlt "format": "oneball-progress".',
    newerProgress: (version) => `Dieser Spielstand hat Version ${version} und braucht ein neueres Oneball.`,
    progressTooBig: (megabytes) => `Ein Spielstand ist höchstens ${megabytes} MB groß.`,

    missing: () => "Diese Angabe fehlt.",
    unknownField: (name) => `Es gibt kein Feld namens ${name}.`,
    wrongType: (wanted, found) => `Hier muss ${TYPES[wanted]} stehen, nicht ${foundAs(TYPES, found)}.`,
    wrongValue: (wanted, found) =>
      `Hier muss ${wanted.join(" oder ")} stehen, nicht ${foundAs(TYPES, found)}.`,
    outOfRange: (side, limit, found) => `Der Wert muss ${SIDES[side]} ${limit} sein, nicht ${found}.`,
    wrongLength: (unit, side, limit, found) =>
      `Die Zahl der ${UNITS[unit]} muss ${SIDES[side]} ${limit} sein, nicht ${found}.`,
    problems: (...names) => names.map((name) => causes[name]).join(" "),
    malformed: () => "Die Daten sind beschädigt.",
  },
} satisfies FileErrorWords;
