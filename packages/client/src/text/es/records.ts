import type en from "../en/records.ts";

export default {
  title: "Récords",
  players: (players) => (players === 1 ? "1 jugador" : `${players} jugadores`),
  otherCourse: "Otro recorrido",
  courseSteps: ["Recorrido anterior", "Recorrido siguiente"],
  day: "Día",
  daySteps: ["Día anterior", "Día siguiente"],
  holeSteps: ["Hoyo anterior", "Hoyo siguiente"],
  empty: "Ningún equipo ha firmado una partida aquí.",
  onlySigned: "Menos golpes, y luego menos tiempo. Solo aparecen las partidas que su equipo firmó.",
  failed: "No se pudieron obtener los récords.",
  noCourse:
    "Este recorrido no tiene récords. Solo los tienen el hoyo del día y los recorridos de este servidor.",
  noDay: "No hay hoyo del día para esta fecha.",
  watch: (name) => `Ver a ${name}`,
  noReplay: "Esta partida no tiene repetición",
  back: "Volver a los récords",
  gone: "Este récord se ha retirado",

  first: "¡Primeros en terminar!",
  best: (results) => `¡La mejor de ${results} partidas!`,
  place: (place, results) => `Puesto ${place} de ${results}`,
  unranked: "Sin puesto",
  why: {
    course: "Solo tienen récords el hoyo del día y los recorridos de este servidor.",
    late: "Un hoyo del día solo clasifica en su propio día.",
    bots: "También jugó un bot, y los récords son para personas.",
    joined: "Alguien entró tras el primer golpe. Otra partida con este equipo sí tendrá puesto.",
    resumed: "La partida se retomó tras una interrupción. Una jugada de un tirón sí tendrá puesto.",
    gaveUp: "Se abandonó un hoyo. Para tener puesto hay que jugarlos todos hasta el final.",
    paused: "El juego se pausó mientras la bola rodaba.",
    unavailable: "El servidor no llega a sus récords. Lo sigue intentando.",
  },
  unsigned: "Privada, salvo que la firmes ahora.",
  signElsewhere: "Un jugador puede firmarla para publicarla.",
  tooLow: (listed) => `La tabla muestra ${listed} partidas, y todas son mejores.`,
  signed: (name) => `Firmada como «\u2068${name}\u2069»`,

  sign: "Firmar",
  signTitle: "Firmar esta partida",
  becomesPublic:
    "Quien pueda abrir este servidor verá el nombre, el tamaño y el resultado del equipo, la fecha y una repetición de la partida.",
  staysPrivate:
    "Los nombres de los jugadores y el código de la sala siguen siendo privados. Firmas por todo el equipo, y solo quien lleva el servidor puede deshacerlo.",
  teamName: "Nombre del equipo",
  anyTeam: "Los del putt",
  publish: "Firmar y publicar",
  notSigned: {
    noName: "El equipo necesita un nombre. Deja este, o escribe el tuyo.",
    badName: "Ese nombre no se vería. Prueba con otro.",
    notAllowed: "Esta partida ya no se puede firmar desde aquí.",
    notListed: "Entretanto, partidas mejores han llenado la tabla.",
    unavailable: "No ha llegado. Inténtalo de nuevo.",
  },
} satisfies typeof en;
