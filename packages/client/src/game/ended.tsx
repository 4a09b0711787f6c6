import type { JSX } from "preact";
import { openRoom } from "../navigation/navigate.ts";
import type { EndReason } from "../net/session.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

type Action = "retry" | "rejoin" | "playHere" | "newRoom" | "reload";

/** The best way forward comes first. The front page is always offered too. */
const ACTIONS: Record<EndReason, Action[]> = {
  badOptions: ["newRoom"],
  full: ["retry", "newRoom"],
  locked: ["retry", "newRoom"],
  removed: ["newRoom"],
  replaced: ["playHere"],
  noSeat: ["retry"],
  noCourse: ["newRoom"],
  notHost: ["rejoin"],
  roomFailed: ["rejoin"],
  restarting: ["retry"],
  noRoom: ["newRoom"],
  serverFull: ["retry"],
  addressLimit: ["retry"],
  tooFast: ["retry"],
  unavailable: ["retry"],
  flooding: ["rejoin"],
  slowReader: ["rejoin"],
  unreadable: ["retry", "newRoom"],
  unsaved: ["rejoin"],
  storeFull: ["retry"],
  noTournament: ["newRoom"],
  tournamentFull: ["retry"],
  tournamentOver: ["newRoom"],
  teamFull: ["retry"],
  notOnTeam: ["rejoin"],
  notOrganiser: ["retry"],
  inTournament: ["rejoin"],
  outdated: ["reload"],
  unreachable: ["retry"],
  left: ["rejoin"],
};

interface EndedProps {
  why: EndReason;
  onLeave(): void;
  leaveLabel?: string;
  onRetry?(): void;
}

export function Ended({ why, onLeave, leaveLabel = text.home, onRetry }: EndedProps): JSX.Element {
  const [title, detail] = text.endings[why];
  const labels = { ...text.link, retry: text.retry, reload: text.reload };

  function perform(action: Action): void {
    if (action === "newRoom") openRoom();
    else if (action === "reload") location.reload();
    else onRetry?.();
  }

  return (
    <Notice title={title} detail={detail}>
      {onRetry &&
        ACTIONS[why].map((action, index) => (
          <Button key={action} kind={index === 0 ? "primary" : "plain"} onClick={() => perform(action)}>
            {labels[action]}
          </Button>
        ))}
      <Button onClick={onLeave}>{leaveLabel}</Button>
    </Notice>
  );
}
