import type en from "../en/replay.ts";

export default {
  replay: "Repetición",
  preparing: "Rebobinando…",
  open: "Abrir una repetición",
  openDetail: "Elige una repetición guardada o suéltala en esta página.",
  choose: "Elegir un archivo",
  unreadable: "No se puede abrir esta repetición",
  none: "Ese hoyo no está grabado",
  noneDetail:
    "La sala guarda los hoyos terminados de esta partida hasta que el servidor se reinicia o se queda sin memoria.",
  offline: "No hay conexión",
  offlineDetail: "La repetición viene de la sala. Inténtalo de nuevo cuando vuelva la conexión.",
  failed: "No se pudo preparar la repetición",
  failedDetail: "Comprueba tu conexión. Si el servidor se ha actualizado, recarga la página.",
  play: "Reproducir",
  pause: "Pausa",
  earlierPutt: "Golpe anterior",
  laterPutt: "Golpe siguiente",
  position: "Posición",
  speed: "Velocidad",
  save: "Guardar",
  back: "Volver al juego",
  stroke: (stroke) => `Golpe ${stroke}`,
  cutShort: (time) => `No se guardó el principio (${time})`,
  look: "Arrastra para girar, con el botón derecho para mover, y acerca con la rueda",
  lookByTouch: "Arrastra para girar, pellizca para acercar",
} satisfies typeof en;
