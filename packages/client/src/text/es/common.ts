import { SEATS } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import type en from "../en/common.ts";

export default {
  close: "Cerrar",
  home: "Inicio",
  retry: "Reintentar",
  reload: "Recargar",
  loading: "Cargando…",
  copied: "Copiado",
  notCopied: "No se pudo copiar. Selecciona el texto y cópialo tú.",

  names: { player: "Jugador", bot: "Bot", untitled: "Sin título" },

  front: {
    tagline: "Minigolf en equipo con una sola bola",
    name: "Tu nombre",
    play: "Jugar",
    practice: "Practicar",
    haveCode: "Usar un código",
    code: "Código de sala",
    join: "Entrar",
    invited: "Te han invitado a una partida",
    tournament: "Torneo",
    daily: "Hoyo del día",
    editor: "Crear un hoyo",
    openFile: "Abrir archivo",
    notOpened: "No se pudo abrir ese archivo",
  },

  link: {
    joining: "De camino a la salida…",
    reconnecting: "Sin conexión. Reconectando…",
    seatHeld: `Tu puesto se guarda ${ROOM_LIMITS.seatSeconds / 60} minutos`,
    newRoom: "Abrir otra sala",
    rejoin: "Volver a entrar",
    playHere: "Jugar aquí",
    notSent: "No ha llegado. Repítelo cuando vuelva la conexión",
    unsaved: "El servidor no puede guardar la partida. Un reinicio perdería los últimos hoyos",
    saved: "La partida vuelve a estar guardada",
  },

  endings: {
    badOptions: ["No ha funcionado", "El servidor no aceptó el nombre o el enlace."],
    full: ["La sala está llena", `Caben ${SEATS} jugadores y ${ROOM_LIMITS.spectators} espectadores.`],
    locked: ["La sala está cerrada", "Pide al anfitrión que la abra y vuelve a intentarlo."],
    removed: ["Ya no estás en la sala", "El anfitrión te ha expulsado."],
    replaced: ["Estás jugando en otra ventana", "Tu puesto se ha ido contigo."],
    noSeat: ["No hay puestos libres", `Los ${SEATS} puestos están ocupados.`],
    noCourse: ["No se encuentra el campo", "Este servidor no tiene ese campo."],
    notHost: ["No diriges la sala", "Eso solo puede hacerlo el anfitrión."],
    roomFailed: ["La sala tuvo que cerrar", "Algo ha fallado. Vuelve a entrar para seguir desde este hoyo."],
    restarting: ["El servidor se está reiniciando", "La partida seguirá cuando vuelva."],
    noRoom: [
      "No hay ninguna sala con este código",
      "Revisa el código. Puede que la partida ya haya terminado.",
    ],
    serverFull: ["El servidor está lleno", "Inténtalo dentro de unos minutos."],
    addressLimit: ["Demasiados desde tu red", "Ha llegado al límite de salas o jugadores de este servidor."],
    tooFast: ["Demasiados intentos", "Espera un momento y vuelve a intentarlo."],
    unavailable: ["No se puede llegar a la sala", "Inténtalo de nuevo en breve."],
    flooding: [
      "Demasiados mensajes",
      `Una página puede enviar ${ROOM_LIMITS.messagesPerSecond} por segundo.`,
    ],
    slowReader: ["Tu conexión es demasiado lenta", "Se ha quedado muy por detrás del juego."],
    unreadable: [
      "No se puede abrir esta partida",
      "El servidor la tiene, pero no puede leerla. Avisa a quien lo administra.",
    ],
    unsaved: [
      "No se pudo guardar la partida",
      "El servidor se ha detenido. Cuando vuelva, pueden faltar los últimos hoyos o toda la partida.",
    ],
    storeFull: ["Al servidor no le queda espacio", "Avisa a quien lo administra o inténtalo más tarde."],
    noTournament: ["Ningún torneo tiene este código", "Revisa el código. También puede haber caducado."],
    tournamentFull: [
      "Este torneo está lleno",
      `Admite ${TOURNAMENT_LIMITS.teams} equipos y ${TOURNAMENT_LIMITS.people} personas.`,
    ],
    tournamentOver: ["Este torneo ha terminado", "Ya no puede entrar nadie."],
    teamFull: ["Ese equipo no tiene sitio", "Elige otro."],
    notOnTeam: ["No estás en este equipo", "Entra con el enlace del torneo."],
    notOrganiser: ["No organizas este torneo", "Solo quien lo organiza puede hacerlo."],
    inTournament: ["En un torneo no se puede", "Un equipo no tiene bots ni espectadores."],
    outdated: ["Hay una versión nueva", "Recarga la página para seguir jugando."],
    unreachable: ["El servidor no responde", "Comprueba tu conexión y que el juego sigue en marcha."],
    left: ["Has salido de la sala", "Gracias por jugar."],
  },

  trouble: {
    noWebgl: [
      "Este navegador no puede dibujar el campo",
      "Oneball necesita WebGL 2. Activa la aceleración por hardware en los ajustes del navegador, o abre el enlace en un Chrome, Firefox o Safari actual.",
    ],
    notLoaded: ["Esta parte no se ha cargado", "Comprueba tu conexión y recarga la página."],
    crashed: ["Algo ha fallado", "Recarga la página para seguir."],
  },

  modes: {
    turns: ["Por turnos", "Uno tira y los demás guían"],
    together: ["Todos a una", "Las flechas forman un solo golpe"],
    free: ["Libre", "Tira quien llega antes"],
    practice: ["Práctica", "Un green abierto, sin puntuación"],
  },
} satisfies typeof en;
