import type en from "../en/common.ts";

export default {
  close: "Cerrar",
  home: "Inicio",
  retry: "Reintentar",
  reload: "Recargar",
  loading: "Cargando…",
  copied: "Copiado",
  notCopied: "No se pudo copiar. Selecciona el texto y cópialo tú.",

  names: { player: "Jugador", bot: "Bot", untitled: "Sin título" },
} satisfies typeof en;
