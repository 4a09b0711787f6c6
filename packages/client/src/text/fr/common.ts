import { SEATS } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import type en from "../en/common.ts";

export default {
  close: "Fermer",
  home: "Accueil",
  retry: "Réessayer",
  reload: "Recharger",
  loading: "Chargement…",
  copied: "Copié",
  notCopied: "Copie impossible. Sélectionne le texte et copie-le toi-même.",

  names: { player: "Joueur", bot: "Bot", untitled: "Sans titre" },

  front: {
    tagline: "Minigolf en équipe, à une seule balle",
    name: "Ton nom",
    play: "Jouer",
    practice: "S’entraîner",
    haveCode: "J’ai un code",
    code: "Code du salon",
    join: "Rejoindre",
    invited: "On t’invite à une partie",
    tournament: "Tournoi",
    daily: "Trou du jour",
    editor: "Créer un trou",
    openFile: "Ouvrir un fichier",
    notOpened: "Impossible d’ouvrir ce fichier",
  },

  link: {
    joining: "En route vers le départ…",
    reconnecting: "Connexion perdue. Reconnexion…",
    seatHeld: `Ta place est gardée ${ROOM_LIMITS.seatSeconds / 60} minutes`,
    newRoom: "Créer un salon",
    rejoin: "Revenir",
    playHere: "Jouer plutôt ici",
    notSent: "L’envoi a échoué. Réessaie quand la connexion sera revenue",
    unsaved:
      "Le serveur ne peut pas enregistrer cette partie. Un redémarrage ferait perdre les derniers trous",
    saved: "La partie est de nouveau enregistrée",
  },

  endings: {
    badOptions: ["Ça n’a pas marché", "Le serveur a refusé le nom ou le lien."],
    full: ["Ce salon est complet", `Il accueille ${SEATS} joueurs et ${ROOM_LIMITS.spectators} spectateurs.`],
    locked: ["Ce salon est verrouillé", "Demande à l’hôte de l’ouvrir, puis réessaie."],
    removed: ["Tu n’es plus dans ce salon", "L’hôte a décidé de t’exclure."],
    replaced: ["Tu joues dans une autre fenêtre", "Tu y as gardé ta place."],
    noSeat: ["Aucune place libre", `Les ${SEATS} places sont prises.`],
    noCourse: ["Parcours introuvable", "Ce serveur n’a pas ce parcours."],
    notHost: ["Tu n’es pas l’hôte", "Cette action est réservée à l’hôte."],
    roomFailed: ["Le salon a dû fermer", "Une erreur s’est produite. Reviens pour reprendre à ce trou."],
    restarting: ["Le serveur redémarre", "La partie reprendra à son retour."],
    noRoom: ["Aucun salon n’a ce code", "Vérifie le code. La partie est peut-être terminée."],
    serverFull: ["Le serveur est complet", "Réessaie dans quelques minutes."],
    addressLimit: [
      "Trop de monde sur ton réseau",
      "Il a atteint la limite de salons ou de joueurs de ce serveur.",
    ],
    tooFast: ["Trop de tentatives", "Attends un instant, puis réessaie."],
    unavailable: ["Le salon est injoignable", "Réessaie dans un instant."],
    flooding: ["Trop de messages", `Une page peut en envoyer ${ROOM_LIMITS.messagesPerSecond} par seconde.`],
    slowReader: ["Ta connexion est trop lente", "Elle a pris trop de retard sur le jeu."],
    unreadable: [
      "Impossible d’ouvrir cette partie",
      "Le serveur l’a conservée, mais ne peut pas la lire. Préviens la personne qui le gère.",
    ],
    unsaved: [
      "La partie n’a pas pu être enregistrée",
      "Le serveur s’est arrêté. À son retour, il manquera peut-être les derniers trous, voire toute la partie.",
    ],
    storeFull: ["Le serveur n’a plus d’espace", "Préviens la personne qui le gère, ou réessaie plus tard."],
    noTournament: ["Aucun tournoi n’a ce code", "Vérifie le code. Il a peut-être expiré."],
    tournamentFull: [
      "Ce tournoi est complet",
      `Il accueille ${TOURNAMENT_LIMITS.teams} équipes et ${TOURNAMENT_LIMITS.people} personnes.`,
    ],
    tournamentOver: ["Ce tournoi est terminé", "Plus personne ne peut le rejoindre."],
    teamFull: ["Cette équipe n’a plus de place", "Choisis-en une autre."],
    notOnTeam: ["Tu n’es pas dans cette équipe", "Passe par le lien du tournoi."],
    notOrganiser: ["Tu n’organises pas ce tournoi", "Seule la personne qui l’organise peut le faire."],
    inTournament: ["Pas pendant un tournoi", "Une équipe n’a ni bots ni spectateurs."],
    outdated: ["Une nouvelle version est sortie", "Recharge la page pour continuer à jouer."],
    unreachable: ["Le serveur ne répond pas", "Vérifie ta connexion, et que le jeu tourne toujours."],
    left: ["Tu as quitté le salon", "Merci d’avoir joué."],
  },

  trouble: {
    noWebgl: [
      "Ce navigateur ne peut pas afficher le parcours",
      "Oneball a besoin de WebGL 2. Active l’accélération matérielle dans les réglages du navigateur, ou ouvre le lien dans un Chrome, Firefox ou Safari récent.",
    ],
    notLoaded: ["Le chargement a échoué", "Vérifie ta connexion, puis recharge la page."],
    crashed: ["Une erreur s’est produite", "Recharge la page pour continuer."],
  },

  modes: {
    turns: ["Chacun son tour", "L’un joue, les autres guident"],
    together: ["Tous ensemble", "Vos flèches font un seul coup"],
    free: ["Jeu libre", "Le plus rapide joue"],
    practice: ["Entraînement", "Un green ouvert, sans score"],
  },
} satisfies typeof en;
