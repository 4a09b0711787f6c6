// The words of the front page, of the connection, and of no page in particular.

import type { RoundMode } from "@oneball/shared/match/modes/table";
import { SEATS } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import type { EndReason } from "../../net/session.ts";

export default {
  close: "Close",
  home: "Front page",
  retry: "Try again",
  reload: "Reload",
  loading: "Loading…",
  copied: "Copied",
  notCopied: "Could not copy. Select the text and copy it yourself.",

  names: { player: "Player", bot: "Bot", untitled: "Untitled" },

  front: {
    tagline: "Mini-golf for a team with one ball",
    name: "Your name",
    play: "Play",
    practice: "Practice",
    haveCode: "Join by code",
    code: "Room code",
    join: "Join",
    invited: "You are invited to a round",
    tournament: "Tournament",
    daily: "Daily hole",
    editor: "Make a hole",
    openFile: "Open a file",
    notOpened: "That file could not be opened",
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
    noTournament: ["No tournament has this code", "Check the code. It may also have expired."],
    tournamentFull: [
      "This tournament is full",
      `It takes ${TOURNAMENT_LIMITS.teams} teams and ${TOURNAMENT_LIMITS.people} people.`,
    ],
    tournamentOver: ["This tournament is over", "Nobody can join it any more."],
    teamFull: ["That team has no free place", "Choose another."],
    notOnTeam: ["You are not on this team", "Join by the tournament's link."],
    notOrganiser: ["You are not the organiser", "Only the organiser can do that."],
    inTournament: ["Not in a tournament", "A team has no bots and no spectators."],
    outdated: ["There is a new version", "Reload the page to go on playing."],
    unreachable: ["The server does not answer", "Check your connection, and that the game is still running."],
    left: ["You left the room", "Thanks for playing."],
  } satisfies Record<EndReason, [title: string, detail: string]>,

  trouble: {
    noWebgl: [
      "This browser cannot draw the course",
      "Oneball needs WebGL 2. Turn on hardware acceleration in the browser's settings, or open the link in a current Chrome, Firefox or Safari.",
    ],
    notLoaded: ["This part did not load", "Check your connection, then reload the page."],
    crashed: ["Something went wrong", "Reload the page to go on."],
  } satisfies Record<string, [title: string, detail: string]>,

  modes: {
    turns: ["Take turns", "One putts, the others steer"],
    together: ["All together", "Your arrows make one stroke"],
    free: ["Free for all", "Whoever is first putts"],
    practice: ["Practice", "An open green with no score"],
  } satisfies Record<RoundMode, [title: string, detail: string]>,
};
