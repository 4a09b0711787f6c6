import type { JSX } from "preact";
import { openRoom } from "../navigation/navigate.ts";
import type { Ending } from "../net/session.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

type Way = "retry" | "rejoin" | "playHere" | "newRoom" | "reload";

/** The best way forward comes first. The front page is always offered too. */
const WAYS: Record<Ending, Way[]> = {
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
  outdated: ["reload"],
  unreachable: ["retry"],
  left: ["rejoin"],
};

interface EndedProps {
  why: Ending;
  onLeave(): void;
  leaveLabel?: string;
  onRetry?(): void;
}

export function Ended({ why, onLeave, leaveLabel = text.home, onRetry }: EndedProps): JSX.Element {
  const [title, detail] = text.endings[why];
  const labels = { ...text.link, retry: text.retry, reload: text.reload };

  function take(way: Way): void {
    if (way === "newRoom") openRoom();
    else if (way === "reload") location.reload();
    else onRetry?.();
  }

  return (
    <Notice title={title} detail={detail}>
      {onRetry &&
        WAYS[why].map((way, index) => (
          <Button key={way} kind={index === 0 ? "primary" : "plain"} onClick={() => take(way)}>
            {labels[way]}
          </Button>
        ))}
      <Button onClick={onLeave}>{leaveLabel}</Button>
    </Notice>
  );
}
