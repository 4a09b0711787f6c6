import { parOf } from "@oneball/shared/course/par";
import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";
import type en from "../../en/editor/courses.ts";

export default {
  myCourse: "Mi campo",
  myCourses: "Mis campos",
  title: "Título del campo",
  summary: (course) =>
    `${course.holes.length} ${course.holes.length === 1 ? "hoyo" : "hoyos"}, par ${parOf(course)}`,
  aboutDrafts:
    "Tu trabajo se guarda en este navegador sobre la marcha. A veces los navegadores borran sus datos, así que guarda como archivo el campo que quieras conservar.",
  notKept: "Este navegador no está guardando tu trabajo. Guárdalo como archivo, o elimina un campo antiguo.",
  newCourse: "Campo nuevo",
  openFile: "Abrir un archivo",
  unreadableDraft: "Guardar un borrador ilegible",
  askDelete: "¿Eliminar este campo?",
  askDeleteDetail: (title) => `«${title}» solo se puede recuperar con su archivo o su enlace.`,
  deleteForGood: "Eliminar para siempre",
  noDraft: "Este campo no está en este navegador",
  noDraftDetail:
    "La dirección del editor solo sirve en el navegador donde se hizo el campo, mientras siga guardado allí. Pide el enlace de «Compartir», o abre el archivo del campo.",
  cannotRead: "No se puede abrir este campo",
  cannotReadDetail: "Se queda como está, y la lista de tus campos lo ofrece como archivo.",

  playWithFriends: "Jugar con amigos",
  link: "Enlace del campo",
  copyLink: "Copiar enlace",
  aboutLink: "El enlace contiene todo el campo, así que no caduca.",
  longLink: "Este enlace es largo y un chat podría cortarlo. El archivo es más seguro.",
  saveFile: "Guardar como archivo",
  tooBig: `Un campo ocupa como mucho ${LIMITS.bytes / 1e6} MB. Elimina un hoyo para compartirlo.`,
  uploading: "Enviando el campo…",
  notUploaded: {
    noAnswer: "El servidor no ha respondido. Inténtalo de nuevo.",
    tooFast: "El servidor está ocupado. Espera un momento e inténtalo de nuevo.",
    full: "En el servidor no caben más campos. Conserva el enlace o el archivo, e inténtalo más tarde.",
    refused: "El servidor no ha aceptado este campo. Si se ha actualizado, recarga la página.",
  },
  cannotOpen: "Este campo no se puede jugar",
  openInEditor: "Abrir en el editor",
} satisfies typeof en;
