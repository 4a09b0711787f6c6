import type en from "../en/progress.ts";

export default {
  title: "Tu progreso",
  short: "Progreso",
  tabs: { courses: "Campos", daily: "Calendario", skins: "Estilos", file: "Archivo" },
  totals: { saves: "Rescates", assists: "Ayudas", aces: "En uno" },
  medals: { none: "Sin medalla", bronze: "Bronce", silver: "Plata", gold: "Oro" },
  sizes: { 1: "A solas", 2: "2–3", 4: "4–7", 8: "8–15", 16: "16" },
  teams: { 1: "A solas", 2: "2–3 jugadores", 4: "4–7 jugadores", 8: "8–15 jugadores", 16: "16 jugadores" },
  best: "Marca",
  records: "Récords",
  challenges: "Retos",
  limits: "Golpes para una medalla:",

  won: (medal, name) => `¡Medalla de ${medal.toLowerCase()}! ${name}`,
  newBest: (strokes, name) => `¡Nueva marca: ${strokes}! ${name}`,
  unlocked: (skin) => `Nuevo estilo para tu disco: ${skin}`,

  streak: (days) => `Racha de ${days} ${days === 1 ? "día" : "días"}`,
  noStreak: "Aún sin racha",
  longest: (days) => `La más larga: ${days}`,
  earlier: "Mes anterior",
  later: "Mes siguiente",
  playedLate: "Jugado con retraso",
  todayRule: "Juégalo hoy para tu racha",
  lateRule: "Con retraso no cuenta para la racha",

  next: {
    streak: (days) => (days > 0 ? `Llega a ${days + 1} días seguidos` : "Empieza hoy una racha"),
    firstMedal: "Gana su primera medalla",
    medal: (medal) => `Busca la medalla de ${medal.toLowerCase()}`,
    challenge: "Prueba su reto",
    earlierDay: "Juega un día que te perdiste",
  },

  skins: {
    plain: "Liso",
    comet: "Cometa",
    bubbles: "Burbujas",
    sparks: "Chispas",
    ribbon: "Cinta",
    gold: "Dorado",
  },
  skinsLine: "Las medallas desbloquean estilos para tu disco. Todo tu equipo los ve.",
  towards: (has, needs, onlyGold) => `${onlyGold ? "Oro" : "Medallas"}: ${has}/${needs}`,

  fileLine:
    "Tu progreso solo se guarda en este navegador. Guárdalo como archivo y ábrelo en otro navegador: se suma a lo que haya allí.",
  save: "Guardar como archivo",
  merged: "El archivo se ha sumado a tu progreso.",
  nothingNew: "Ya tienes todo lo que hay en este archivo.",
  unchanged: "Tu progreso sigue igual.",
  trouble: "Sin guardar",
  notKept:
    "El almacenamiento de este navegador está lleno o bloqueado. Guarda tu progreso como archivo antes de cerrar la página.",
  unreadable: "Parte del progreso guardado está dañada o es de un Oneball más reciente. Se ha dejado aparte.",
  discard: ["¿Borrar el progreso ilegible?", "No se puede deshacer.", "Borrar"],
} satisfies typeof en;
