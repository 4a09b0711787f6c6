import type en from "../en/front.ts";

export default {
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
} satisfies typeof en;
