import type en from "../en/front.ts";

export default {
  front: {
    tagline: "Minigolf im Team, mit nur einem Ball",
    name: "Dein Name",
    play: "Spielen",
    practice: "Üben",
    haveCode: "Code eingeben",
    code: "Raumcode",
    join: "Mitspielen",
    invited: "Du bist zu einer Runde eingeladen",
    tournament: "Turnier",
    daily: "Bahn des Tages",
    editor: "Bahn bauen",
    openFile: "Datei öffnen",
    notOpened: "Diese Datei ließ sich nicht öffnen",
  },
} satisfies typeof en;
