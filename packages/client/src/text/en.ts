import type { Slider } from "@oneball/shared/match/settings";
import { type Mode, SEATS } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { Device } from "../input/hand.ts";
import type { EndReason } from "../net/session.ts";

export type Action = "putt" | "cancel" | "puck" | "ping" | "cube" | "view" | "menu";
type Asking = [title: string, detail: string, action: string];
type Titled = [title: string, detail: string];

export const en = {
  close: "Close",
  home: "Front page",
  retry: "Try again",
  reload: "Reload",
  loading: "Loading…",
  copied: "Copied",
  notCopied: "Could not copy. Select the text and copy it yourself.",

  front: {
    tagline: "Mini-golf for a team with one ball",
    name: "Your name",
    play: "Play",
    practice: "Practice",
    haveCode: "Join by code",
    code: "Room code",
    join: "Join",
    invited: "You are invited to a round",
    daily: "Daily hole",
    editor: "Make a hole",
    openFile: "Open a file",
    notOpened: "That file could not be opened",
  },

  hud: {
    hole: (number: number, holes: number) => `Hole ${number} of ${holes}`,
    par: (par: number) => `Par ${par}`,
    strokes: "Strokes",
    menu: "Menu",
    mute: "Mute",
    unmute: "Turn sound on",
    cancel: "Cancel",
    seconds: (seconds: number) => `${seconds} seconds left`,
  },

  prompt: {
    yourPutt: "Your putt",
    theirPutt: (name: string) => `${name} is putting`,
    anyone: "Anyone may putt",
    together: "Everyone aims",
    locked: "Your arrow is in",
    rolling: "Steer it with your puck!",
    teamSteers: "Your team is steering",
    resumed: "The round was resumed after a break, so this hole starts from the tee",
    spent: "Your touch is spent",
    skipped: "You were skipped. Move to get back in",
    watching: "You are watching",
    lastStroke: "Last stroke",
  },

  hints: {
    putt: {
      mouse: "Drag back from anywhere, then let go",
      touch: "Drag back from anywhere, then let go",
      keys: "Space to aim, W A S D to adjust, Space to putt",
      pad: "A to aim, left stick to adjust, A to putt",
    } satisfies Record<Device, string>,
    puttFromBall: "Drag back from the ball, then let go",
    puck: {
      mouse: "Your puck follows the mouse. Swing it into the rolling ball",
      touch: "Slide a finger to swing your puck into the rolling ball",
      keys: "Swing your puck into the rolling ball with W A S D",
      pad: "Swing your puck into the rolling ball with the left stick",
    } satisfies Record<Device, string>,
    tapPlate: "Tap to put your puck on a plate.",
    yourPuck: "Your puck",
  },

  news: {
    ace: "Hole in one!",
    /** From three under par to three over. */
    scores: ["Albatross!", "Eagle!", "Birdie!", "Par", "Bogey", "Double bogey", "Triple bogey"],
    sunk: "In the cup!",
    conceded: "Picked up",
    strokes: (strokes: number): string => (strokes === 1 ? "1 stroke" : `${strokes} strokes`),
    sankBy: (name: string) => `sunk by ${name}`,
    steeredBy: "Steered home by",
    chain: (touches: number) => `A chain of ${touches}!`,
    splash: "Splash!",
    fall: "Off the course!",
    arrowsCancelled: "The arrows cancelled out. Aim again, at no cost",
    penalty: "One penalty stroke",
    joined: (name: string) => `${name} joined`,
    left: (name: string) => `${name} left`,
    youHost: "You are the host now",
    newRound: (host: string) => `${host} started a new round`,
    takenBack: "The ball was taken back, for one stroke",
  },

  card: {
    title: "Scorecard",
    finished: "Round complete",
    hole: "Hole",
    par: "Par",
    team: "Team",
    total: "Total",
    player: "Player",
    putts: "Putts",
    assists: "Assists",
    sinks: "Sunk",
    against: (over: number): string =>
      over ? `${Math.abs(over)} ${over < 0 ? "under" : "over"} par` : "Level par",
    again: "Play again",
    change: "Change course or mode",
    waiting: (host: string) => `${host} can start the next round`,
    watch: "Watch the last hole",
    lastRound: "Last round",
  },

  invite: {
    button: "Invite",
    title: "Invite friends",
    scan: "Scan the code, or send the link",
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
    rename: "Change your name",
    saveName: "Save",
    readmit: (people: number): string =>
      people === 1 ? "Let the removed player back in" : `Let ${people} removed players back in`,
  },

  names: { player: "Player", bot: "Bot", untitled: "Untitled" },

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

  modes: {
    turns: ["Take turns", "One putts, the others steer"],
    together: ["All together", "Your arrows make one stroke"],
    free: ["Free for all", "Whoever is first putts"],
    practice: ["Practice", "An open green with no score"],
  } satisfies Record<Mode, Titled>,

  controls: {
    devices: { mouse: "Mouse", touch: "Touch", keys: "Keyboard", pad: "Gamepad" } satisfies Record<
      Device,
      string
    >,
    actions: {
      putt: "Putt",
      cancel: "Cancel",
      puck: "Puck",
      ping: "Ping",
      cube: "Cube",
      view: "View",
      menu: "Menu",
    },
    how: {
      mouse: {
        putt: "Drag back and let go",
        cancel: "Right-click, or go back to where you began",
        puck: "Move the mouse",
        ping: "Double-click",
        cube: "The pad on the screen",
        view: "Wheel to zoom, right-drag to turn, middle-drag to pan",
        menu: "The button at the top",
      },
      touch: {
        putt: "Drag back and let go. In Free for all, start on the ball",
        cancel: "A second finger, or go back to where you began",
        puck: "Slide a finger. When you may putt, tap",
        ping: "Double-tap",
        cube: "The pad on the screen",
        view: "Pinch, twist and slide with two fingers",
        menu: "The button at the top",
      },
      keys: {
        putt: "Space, then A D to aim and W S for power, then Space",
        cancel: "Esc",
        puck: "W A S D",
        ping: "P",
        cube: "Arrows turn it, Shift and arrows move it",
        view: "+ and − to zoom, Q E to turn, I J K L to pan, 0 to reset",
        menu: "Esc. C scorecard, M mute, N network",
      },
      pad: {
        putt: "A, then the left stick to aim and for power, then A",
        cancel: "B",
        puck: "Left stick",
        ping: "X",
        cube: "The D-pad turns it, and moves it with LB held",
        view: "Right stick, which pans with LB held. Press it to reset",
        menu: "Start. Y scorecard",
      },
    } satisfies Record<Device, Record<Action, string>>,
  },

  cube: {
    title: "Cube",
    move: "Move",
    turn: "Turn",
    left: "Left",
    right: "Right",
    up: "Up",
    down: "Down",
    heldBy: (name: string) => `${name} has the cube`,
  },

  tuning: {
    title: "Sliders",
    groups: { spring: "Springs", orbit: "Centred orbit", drone: "Steered orbit", cube: "Cube" },
    sliders: {
      springScale: "Scale",
      springDamp: "Damp",
      orbitRadius: "Radius",
      orbitStep: "Step",
      droneSpeed: "Speed",
      droneStep: "Turn",
      droneRun: "Straight run",
      cubeMove: "Moving speed",
      cubeTurn: "Turning speed",
    } satisfies Record<Slider, string>,
    cubeForward: "Move the way it faces",
    square: "Make a square",
    reset: "Reset",
  },

  network: {
    title: "Network",
    roundTrip: "Round trip",
    lead: "Lead",
    ticks: "ticks",
    corrections: "Corrections",
    down: "Down",
    up: "Up",
  },

  link: {
    joining: "Walking to the tee…",
    reconnecting: "Connection lost. Reconnecting…",
    seatHeld: `Your seat is held for ${ROOM_LIMITS.seatSeconds / 60} minutes`,
    newRoom: "Start a new room",
    rejoin: "Join again",
    playHere: "Play here instead",
    notSent: "That did not get through. Try again once you are connected",
    unsaved: "The server cannot save this round. A restart would lose the latest holes",
    saved: "The round is saved again",
  },

  endings: {
    badOptions: ["That did not work", "The server did not accept the name or the link."],
    full: ["This room is full", `It takes ${SEATS} players and ${ROOM_LIMITS.spectators} spectators.`],
    locked: ["This room is locked", "Ask the host to unlock it, then try again."],
    removed: ["You are out of this room", "The host removed you."],
    replaced: ["You are playing in another window", "Your seat went with you."],
    noSeat: ["No free seat", `All ${SEATS} seats are taken.`],
    noCourse: ["Course not found", "This server does not have that course."],
    notHost: ["You are not the host", "Only the host can do that."],
    roomFailed: ["The room had to close", "Something went wrong. Join again to go on from this hole."],
    restarting: ["The server is restarting", "The round goes on when it is back."],
    noRoom: ["No room has this code", "Check the code. The round may also be over."],
    serverFull: ["The server is full", "Try again in a few minutes."],
    addressLimit: ["Too many from your network", "It has reached this server's limit of rooms or players."],
    tooFast: ["Too many tries", "Wait a moment, then try again."],
    unavailable: ["The room cannot be reached", "Try again shortly."],
    flooding: ["Too many messages", `A page may send ${ROOM_LIMITS.messagesPerSecond} a second.`],
    slowReader: ["Your connection is too slow", "It fell too far behind the game."],
    unreadable: [
      "This round cannot be opened",
      "The server has it, but cannot read it. Tell whoever runs the server.",
    ],
    unsaved: [
      "The round could not be saved",
      "The server has stopped. When it is back, the last holes or the whole round may be missing.",
    ],
    storeFull: ["The server has no space left", "Tell whoever runs the server, or try again later."],
    outdated: ["There is a new version", "Reload the page to go on playing."],
    unreachable: ["The server does not answer", "Check your connection, and that the game is still running."],
    left: ["You left the room", "Thanks for playing."],
  } satisfies Record<EndReason, Titled>,

  trouble: {
    noWebgl: [
      "This browser cannot draw the course",
      "Oneball needs WebGL 2. Turn on hardware acceleration in the browser's settings, or open the link in a current Chrome, Firefox or Safari.",
    ],
    notLoaded: ["This part did not load", "Check your connection, then reload the page."],
    crashed: ["Something went wrong", "Reload the page to go on."],
  } satisfies Record<string, Titled>,

  /** The built-in courses' titles, names and hints, by their English. */
  courses: new Map<string, string>(),
};

export type Text = typeof en;
