import { parOf } from "@oneball/shared/course/par";
import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";
import type en from "../../en/editor/courses.ts";

export default {
  myCourse: "Mon parcours",
  myCourses: "Mes parcours",
  title: "Titre du parcours",
  summary: (course) =>
    `${course.holes.length} ${course.holes.length < 2 ? "trou" : "trous"}, par ${parOf(course)}`,
  aboutDrafts:
    "Ton travail est enregistré au fur et à mesure dans ce navigateur. Il arrive qu’un navigateur efface ses données\u00a0: garde un fichier des parcours auxquels tu tiens.",
  notKept:
    "Ce navigateur ne conserve pas ton travail. Enregistre-le dans un fichier, ou supprime un ancien parcours.",
  newCourse: "Nouveau parcours",
  openFile: "Ouvrir un fichier",
  unreadableDraft: "Enregistrer un brouillon illisible",
  askDelete: "Supprimer ce parcours\u00a0?",
  askDeleteDetail: (title) => `«\u00a0${title}\u00a0» sera perdu, sauf si tu as son fichier ou son lien.`,
  deleteForGood: "Supprimer pour de bon",
  noDraft: "Ce parcours n’est pas dans ce navigateur",
  noDraftDetail:
    "Une adresse de l’éditeur ne s’ouvre que dans le navigateur qui a créé le parcours, tant qu’il y est conservé. Demande le lien donné par «\u00a0Partager\u00a0», ou ouvre le fichier du parcours.",
  cannotRead: "Impossible d’ouvrir ce parcours",
  cannotReadDetail: "Il reste tel quel, et la liste de tes parcours le propose sous forme de fichier.",

  playWithFriends: "Jouer entre amis",
  link: "Lien du parcours",
  copyLink: "Copier le lien",
  aboutLink: "Le lien contient tout le parcours\u00a0: il n’expire jamais.",
  longLink: "Ce lien est long, et une messagerie risque de le couper. Le fichier est plus sûr.",
  saveFile: "Enregistrer le fichier",
  tooBig: `Un parcours pèse au plus ${LIMITS.bytes / 1e6}\u00a0Mo. Supprime un trou pour partager celui-ci.`,
  uploading: "Envoi du parcours…",
  notUploaded: {
    noAnswer: "Le serveur n’a pas répondu. Réessaie.",
    tooFast: "Le serveur est occupé. Attends un instant, puis réessaie.",
    full: "Le serveur n’a plus de place pour un autre parcours. Garde le lien ou le fichier, et réessaie plus tard.",
    refused: "Le serveur a refusé ce parcours. S’il a été mis à jour, recharge la page.",
  },
  cannotOpen: "Ce parcours est injouable",
  openInEditor: "Ouvrir dans l’éditeur",
} satisfies typeof en;
