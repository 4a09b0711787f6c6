import type en from "../en/party.ts";

export default {
  lobby: {
    start: "Empezar",
    choose: "Cambiar el recorrido o el modo",
    waiting: (host) => `Esperando a que ${host} empiece`,
    waitingForScreen: "La partida se empieza en la pantalla grande",
    resume: "Volver a la última partida",
    gather: "Calentar",
    gatherDetail: "Todos van al green de calentamiento. Los hoyos terminados se guardan.",
    gathered: "De vuelta al green de calentamiento",
  },

  room: {
    title: "Sala",
    watch: "Solo mirar",
    watchDetail: "Deja tu puesto y quédate. Puedes volver a jugar.",
    nowWatching: (name) => `${name} está mirando`,
    makeHost: (name) => `Que dirija ${name}`,
  },

  pause: {
    pause: "Pausa",
    title: "En pausa",
    resume: "Seguir",
    waiting: (host) => `Esperando a que ${host} siga`,
  },

  screen: {
    title: "Pantalla grande",
    detail: "Esta página muestra el juego a toda la sala y pone el sonido. No ocupa puesto.",
    stop: "Jugar en esta página",
    scan: "Escanea para jugar",
    wakeSound: "Pulsa aquí para el sonido",
    fullScreen: "Pantalla completa",
    hasSound: "El sonido sale de la pantalla grande. ¿Estás lejos? Activa el tuyo.",
  },
} satisfies typeof en;
