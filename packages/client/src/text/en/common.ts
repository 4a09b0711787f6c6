export default {
  close: "Close",
  home: "Front page",
  retry: "Try again",
  reload: "Reload",
  loading: "Loading…",
  copied: "Copied",
  notCopied: "Could not copy. Select the text and copy it yourself.",

  names: { player: "Player", bot: "Bot", untitled: "Untitled" },
};
