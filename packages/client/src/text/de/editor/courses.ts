import { parOf } from "@oneball/shared/course/par";
import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";
import type en from "../../en/editor/courses.ts";

export default {
  myCourse: "Mein Platz",
  myCourses: "Meine Plätze",
  title: "Titel des Platzes",
  summary: (course) =>
    `${course.holes.length} ${course.holes.length === 1 ? "Bahn" : "Bahnen"}, Par ${parOf(course)}`,
  aboutDrafts:
    "Deine Arbeit wird laufend in diesem Browser gespeichert. Browser räumen manchmal auf: Speichere einen Platz, den du behalten willst, auch als Datei.",
  notKept:
    "Dieser Browser speichert deine Arbeit nicht. Sichere sie als Datei, oder lösche einen alten Platz.",
  newCourse: "Neuer Platz",
  openFile: "Datei öffnen",
  unreadableDraft: "Unlesbaren Entwurf sichern",
  askDelete: "Diesen Platz löschen?",
  askDeleteDetail: (title) => `„${title}“ lässt sich nur mit seiner Datei oder seinem Link zurückholen.`,
  deleteForGood: "Endgültig löschen",
  noDraft: "Dieser Platz ist nicht in diesem Browser",
  noDraftDetail:
    "Die Adresse des Editors gilt nur in dem Browser, in dem der Platz gebaut wurde und noch gespeichert ist. Lass dir den Link aus „Teilen“ schicken, oder öffne die Datei des Platzes.",
  cannotRead: "Dieser Platz lässt sich nicht öffnen",
  cannotReadDetail: "Er bleibt unverändert, und die Liste deiner Plätze bietet ihn als Datei an.",

  playWithFriends: "Mit Freunden spielen",
  link: "Link zum Platz",
  copyLink: "Link kopieren",
  aboutLink: "Der Link enthält den ganzen Platz und läuft deshalb nie ab.",
  longLink: "Dieser Link ist lang, und ein Chat könnte ihn abschneiden. Die Datei ist sicherer.",
  saveFile: "Als Datei speichern",
  tooBig: `Ein Platz hat höchstens ${LIMITS.bytes / 1e6} MB. Lösche eine Bahn, um ihn zu teilen.`,
  uploading: "Der Platz wird gesendet…",
  notUploaded: {
    noAnswer: "Der Server hat nicht geantwortet. Versuche es noch einmal.",
    tooFast: "Der Server ist ausgelastet. Warte kurz und versuche es noch einmal.",
    full: "Der Speicher des Servers ist voll. Behalte den Link oder die Datei, und versuche es später.",
    refused: "Der Server hat diesen Platz nicht angenommen. Falls er aktualisiert wurde, lade die Seite neu.",
  },
  cannotOpen: "Dieser Platz lässt sich nicht spielen",
  openInEditor: "Im Editor öffnen",
} satisfies typeof en;
