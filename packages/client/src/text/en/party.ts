export default {
  lobby: {
    start: "Start",
    choose: "Change the course or the mode",
    waiting: (host: string) => `Waiting for ${host} to start`,
    waitingForScreen: "The round is started on the big screen",
    resume: "Back to the last round",
    gather: "Warm up",
    gatherDetail: "Everyone goes to the warm-up green. Finished holes are kept.",
    gathered: "Back on the warm-up green",
  },

  room: {
    title: "Room",
    watch: "Just watch",
    watchDetail: "Give up your seat and stay. You can take one again.",
    nowWatching: (name: string) => `${name} is watching`,
    makeHost: (name: string) => `Let ${name} host`,
  },

  pause: {
    pause: "Pause",
    title: "Paused",
    resume: "Play on",
    waiting: (host: string) => `Waiting for ${host} to play on`,
  },

  screen: {
    title: "Big screen",
    detail: "This page shows the game to the whole room, and makes its sound. It has no seat.",
    stop: "Play on this page",
    scan: "Scan to join",
    wakeSound: "Press here for sound",
    fullScreen: "Full screen",
    hasSound: "The big screen has the sound. Elsewhere? Turn yours on.",
  },
};
