import type { JSX } from "preact";
import { codeFrom, navigate } from "../navigation/navigate.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice, Waiting } from "../ui/notice.tsx";
import { Board } from "./board.tsx";
import { Entrant } from "./entrant.tsx";
import { Setup } from "./setup.tsx";
import { useStandings } from "./use-standings.ts";
import "./tournament.css";

function Tournament({ code, isScreen }: { code: string; isScreen: boolean }): JSX.Element {
  const { standings, failure, refresh } = useStandings(code);
  if (standings) {
    const props = { standings, onChanged: refresh };
    return isScreen ? <Board {...props} failure={failure} /> : <Entrant {...props} />;
  }
  const home = <Button onClick={() => navigate("")}>{text.home}</Button>;
  if (!failure) return <Waiting>{home}</Waiting>;
  const [title, detail] = text.endings[failure];
  return (
    <Notice title={title} detail={detail}>
      {home}
    </Notice>
  );
}

/** `?tournament` opens one. Its link is like a room's, and with `&screen` shows only the standings. */
export function TournamentPage(): JSX.Element {
  const query = new URLSearchParams(location.search);
  const code = codeFrom(query.get("room") ?? "");
  return code ? <Tournament code={code} isScreen={query.has("screen")} /> : <Setup />;
}
