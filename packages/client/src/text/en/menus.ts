type Asking = [title: string, detail: string, action: string];

export default {
  invite: {
    button: "Invite",
    title: "Invite friends",
    scan: "Scan the code, or send the link",
    reach: {
      computer: "This link works only on this computer.",
      network: "This link works only on this network. For friends elsewhere, start the server with --share.",
    },
    qr: "QR code of the invite link",
    link: "Invite link",
    copy: "Copy",
    copied: "Invite link copied",
  },

  menu: {
    players: "Players",
    round: "Round",
    controls: "Controls",
    you: "you",
    host: "host",
    bot: "bot",
    away: "away",
    watching: "watching",
    remove: (name: string) => `Remove ${name}`,
    addBot: "Add a bot",
    sit: "Take a seat",
    lock: "Lock the room",
    locked: "The room is locked",
    mode: "Mode",
    course: "Course",
    courseFacts: (holes: number, par: number) => `${holes} ${holes === 1 ? "hole" : "holes"}, par ${par}`,
    start: "Start a new round",
    hostOnly: (host: string) => `${host} is the host, and chooses for everyone`,
    resetView: "Reset the view",
    leave: "Leave",
    skin: "Your puck’s look",
    rename: "Change your name",
    saveName: "Save",
    readmit: (people: number): string =>
      people === 1 ? "Let the removed player back in" : `Let ${people} removed players back in`,
  },

  confirm: {
    remove: (name: string): Asking => [
      `Remove ${name}?`,
      "They cannot come back unless you let them.",
      "Remove",
    ],
    start: [
      "Start a new round?",
      "This round and its scorecard end for everyone.",
      "End this round",
    ] as Asking,
    leave: [
      "Leave the room?",
      "You give up your seat, and the round goes on without you.",
      "Leave the room",
    ] as Asking,
  },

  stuck: {
    title: "Stuck?",
    cost: "Taking the ball back costs one stroke.",
    putterOnly: "Whoever may putt can take the ball back, for one stroke.",
    lie: "Back to the last putt",
    tee: "Back to the tee",
    giveUp: "Give up the hole",
    scores: (strokes: number) => `A hole that is given up counts ${strokes} strokes.`,
    hostOnly: (host: string) => `${host} can give up the hole.`,
  },
};
