import type en from "../en/menus.ts";

export default {
  invite: {
    button: "Invitar",
    title: "Invita a tus amigos",
    scan: "Escanea el código o envía el enlace",
    reach: {
      computer: "Este enlace solo funciona en este ordenador.",
      network: "Este enlace solo funciona en esta red. Para amigos de fuera, inicia el servidor con --share.",
    },
    qr: "Código QR del enlace de invitación",
    link: "Enlace de invitación",
    copy: "Copiar",
    copied: "Enlace de invitación copiado",
  },

  menu: {
    players: "Jugadores",
    round: "Partida",
    controls: "Controles",
    you: "tú",
    host: "anfitrión",
    bot: "bot",
    away: "ausente",
    watching: "mirando",
    remove: (name) => `Expulsar a ${name}`,
    addBot: "Añadir un bot",
    sit: "Ocupar un puesto",
    lock: "Cerrar la sala",
    locked: "La sala está cerrada",
    mode: "Modo",
    course: "Campo",
    courseFacts: (holes, par) => `${holes} ${holes === 1 ? "hoyo" : "hoyos"}, par ${par}`,
    start: "Empezar otra partida",
    hostOnly: (host) => `${host} dirige la sala y elige por todos`,
    resetView: "Restablecer la vista",
    leave: "Salir",
    skin: "Estilo de tu disco",
    rename: "Cambiar tu nombre",
    saveName: "Guardar",
    readmit: (people) =>
      people === 1 ? "Readmitir a la persona expulsada" : `Readmitir a ${people} personas expulsadas`,
  },

  confirm: {
    remove: (name) => [`¿Expulsar a ${name}?`, "No podrá volver hasta que lo permitas.", "Expulsar"],
    start: [
      "¿Empezar otra partida?",
      "Esta partida y su tarjeta terminan para todos.",
      "Terminar esta partida",
    ],
    leave: ["¿Salir de la sala?", "Dejas tu puesto y la partida sigue sin ti.", "Salir de la sala"],
  },

  stuck: {
    title: "¿Sin salida?",
    cost: "Llevar la bola atrás cuesta un golpe.",
    putterOnly: "Quien tiene el turno puede llevar la bola atrás, por un golpe.",
    lie: "Volver al último tiro",
    tee: "Volver a la salida",
    giveUp: "Abandonar el hoyo",
    scores: (strokes) => `Un hoyo abandonado cuenta ${strokes} golpes.`,
    hostOnly: (host) => `${host} puede abandonar el hoyo.`,
  },
} satisfies typeof en;
