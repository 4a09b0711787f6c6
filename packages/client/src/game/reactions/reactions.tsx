import { playerAt } from "@oneball/shared/match/world";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import type { Reaction } from "@oneball/shared/protocol/reactions";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Confirmed, Session } from "../../net/session.ts";
import type { Stage } from "../../scene/stage-types.ts";
import { playCue } from "../../sound/sounds.ts";
import { shownName } from "../../text/names.ts";
import { text } from "../../text/text.ts";
import { ReactionBar } from "./bar.tsx";
import { ReactionPicture } from "./picture.tsx";
import "./reactions.css";

const SHOWN_MS = 1800;
/** More would hide the green. */
const MOST = 12;
/** Those with no puck to pop from take these places in turn, along the foot of the course. */
const PLACES = [0.1, 0.9, 0.3, 0.7, 0.5];

interface Shown extends Vec {
  id: number;
  reaction: Reaction;
  name: string;
}

function placeOf({ world, people }: Confirmed, sessionId: string, stage: Stage, id: number): Vec {
  const [seat] = [...people.seated].find(([, person]) => person.sessionId === sessionId) ?? [];
  const puck = seat !== undefined && world.phase !== "finished" && playerAt(world, seat)?.spring;
  const { x, y, width, height } = stage.clearArea();
  const share = PLACES[id % PLACES.length] as number;
  const at = puck ? stage.screenAt(puck) : { x: x + (share - 0.5) * width, y: y + height / 2 };
  return { x: clamp(at.x, 52, innerWidth - 52), y: clamp(at.y, 110, innerHeight) };
}

interface ReactionsProps {
  session: Session;
  stage: Stage;
  canvas: HTMLCanvasElement;
  maySend: boolean;
}

/** Everyone's reactions, and the buttons that send this player's. */
export function Reactions({ session, stage, canvas, maySend }: ReactionsProps): JSX.Element {
  const [shown, setShown] = useState<Shown[]>([]);
  const react = useCallback((reaction: Reaction) => session.send("react", { reaction }), [session]);

  useLayoutEffect(() => {
    let count = 0;
    return session.onReaction(({ sessionId, reaction }) => {
      const confirmed = session.confirmed();
      if (!confirmed || document.hidden) return;
      const { seated, spectators } = confirmed.people;
      const sender = [...seated.values(), ...spectators].find((person) => person.sessionId === sessionId);
      const id = count++;
      const next = {
        id,
        reaction,
        name: shownName(sender?.name ?? ""),
        ...placeOf(confirmed, sessionId, stage, id),
      };
      setShown((shown) => [...shown, next].slice(-MOST));
      setTimeout(() => setShown((shown) => shown.filter((each) => each !== next)), SHOWN_MS);
      playCue("reaction");
    });
  }, [session, stage]);

  return (
    <aside class="reactions over-course" aria-label={text.reactions.title}>
      {shown.map(({ id, reaction, name, x, y }) => (
        <p key={id} class="reaction" style={{ left: `${x}px`, top: `${y}px`, "--drift": (id % 3) - 1 }}>
          <ReactionPicture reaction={reaction} />
          <bdi class="glass clip">{name}</bdi>
          <span class="sr-only">{text.reactions.names[reaction]}</span>
        </p>
      ))}
      {maySend && <ReactionBar canvas={canvas} onReact={react} />}
    </aside>
  );
}
