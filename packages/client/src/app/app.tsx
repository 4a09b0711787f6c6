import { isTournamentCode } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { steerMenusByPad } from "../input/pad-menus.ts";
import { followHistory } from "../navigation/history.ts";
import { codeFrom, redirect } from "../navigation/navigate.ts";
import { NoWebGLError } from "../scene/stage.ts";
import { wakeSoundOnGestures } from "../sound/speaker.ts";
import { holeTextLoads, loadHoleText } from "../text/holes.ts";
import { ignoreStrayDoubleClicks } from "../ui/double-click.ts";
import { Trouble, Waiting } from "../ui/notice.tsx";
import { Toasts } from "../ui/toast.tsx";
import { openDroppedFiles } from "./files.ts";
import { FrontPage } from "./front.tsx";
import { PAGES } from "./pages.ts";
import { RoomPage } from "./room.tsx";

function Page(): JSX.Element {
  const [[LazyPage, isRoom]] = useState(() => {
    const query = new URLSearchParams(location.search);
    if (isTournamentCode(codeFrom(query.get("room") ?? ""))) return [PAGES.tournament, false] as const;
    return [Object.entries(PAGES).find(([name]) => query.has(name))?.[1], query.has("room")] as const;
  });
  const [error] = useErrorBoundary((thrown) => {
    if (!(thrown instanceof NoWebGLError)) console.error(thrown);
  });

  if (error) return <Trouble kind={error instanceof NoWebGLError ? "noWebgl" : "crashed"} />;
  if (isRoom) return <RoomPage />;
  if (!LazyPage) return <FrontPage />;
  void loadHoleText();
  return <LazyPage fallback={<Waiting onCancel={() => redirect("")} />} />;
}

export function App(): JSX.Element {
  const [pageId, setPageId] = useState<number>();
  useLayoutEffect(() => followHistory(setPageId), []);
  const [, redraw] = useState(false);
  useLayoutEffect(() => holeTextLoads.subscribe(() => redraw(true)), []);
  useEffect(() => {
    wakeSoundOnGestures();
    steerMenusByPad();
    openDroppedFiles();
    ignoreStrayDoubleClicks();
  }, []);

  return (
    <main class="fill">
      {pageId !== undefined && <Page key={pageId} />}
      <Toasts />
    </main>
  );
}
