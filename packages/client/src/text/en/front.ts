export default {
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
};
