import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { shownName } from "../../text/names.ts";
import { text } from "../../text/text.ts";
import { Badge } from "../../ui/badge.tsx";
import type { HudState } from "../hud-state.ts";
import "./chain.css";

/** From this many touches, a chain is celebrated. */
const LONG_CHAIN = 3;
/** With more names than this, they are set small and in columns. */
const ROOMY_NAMES = 4;

interface Toucher {
  seat: number;
  name: string;
}

/** Whose touches sank the ball, in order, while it lies in the cup. The names outlast anyone's leaving. */
export function useSinkingChain(session: Session, { phase, holeTick }: HudState): Toucher[] {
  const [sink, setSink] = useState<{ tick: number; chain: Toucher[] }>();
  useLayoutEffect(
    () =>
      session.onEvent((event) => {
        if (event.type === "putt") setSink(undefined);
        if (event.type !== "sink") return;
        const seated = session.confirmed()?.people.seated;
        const chain = event.chain.flatMap((seat) => {
          const person = seated?.get(seat);
          return person ? [{ seat, name: shownName(person.name) }] : [];
        });
        setSink({ tick: event.tick, chain });
      }),
    [session],
  );
  return phase === "sunk" && sink && sink.tick >= holeTick ? sink.chain : [];
}

export function Chain({ chain }: { chain: Toucher[] }): JSX.Element {
  const isLong = chain.length >= LONG_CHAIN;
  return (
    <div class={`chain glass ${isLong ? "long" : ""} ${chain.length > ROOMY_NAMES ? "crowded" : ""}`}>
      <b>{isLong ? text.news.chain(chain.length) : text.news.steeredBy}</b>
      <ol>
        {chain.map(({ seat, name }, place) => (
          <li key={seat} class="row" style={{ "--place": place }}>
            <Badge seat={seat} name={name} />
            <span class="clip">{name}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
