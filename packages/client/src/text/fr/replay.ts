import type en from "../en/replay.ts";

export default {
  replay: "Rediffusion",
  preparing: "Rembobinage…",
  open: "Ouvrir une rediffusion",
  openDetail: "Choisis une rediffusion enregistrée, ou dépose-la sur cette page.",
  choose: "Choisir un fichier",
  unreadable: "Impossible d’ouvrir cette rediffusion",
  none: "Ce trou n’est pas enregistré",
  noneDetail:
    "Le salon garde les trous terminés de cette partie, jusqu’à ce que le serveur redémarre ou manque de mémoire.",
  offline: "La connexion est coupée",
  offlineDetail: "La rediffusion vient du salon. Réessaie quand la connexion sera revenue.",
  failed: "Impossible de préparer la rediffusion",
  failedDetail: "Vérifie ta connexion. Si le serveur a été mis à jour, recharge la page.",
  play: "Lecture",
  pause: "Pause",
  earlierPutt: "Coup précédent",
  laterPutt: "Coup suivant",
  position: "Position",
  speed: "Vitesse",
  save: "Enregistrer",
  back: "Retour au jeu",
  stroke: (stroke) => `Coup ${stroke}`,
  cutShort: (time) => `Le début (${time}) n’a pas été conservé`,
  look: "Glisse pour tourner, bouton droit pour déplacer, molette pour zoomer",
  lookByTouch: "Glisse pour tourner, pince pour zoomer",
} satisfies typeof en;
