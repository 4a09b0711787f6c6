import { distance, type Vec } from "@oneball/shared/motion/exact";
import { REACTIONS, type Reaction } from "@oneball/shared/protocol/reactions";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type PadButton, watchPads } from "../../input/pad.ts";
import { text } from "../../text/text.ts";
import { ReactionPicture } from "./picture.tsx";

const PAD_BUTTONS: Record<Reaction, PadButton> = { love: "rb", laugh: "rt", wow: "lt", oops: "back" };
/** In CSS pixels. A press that slides this far was meant for the course. */
const SLIDE = 24;

interface BarProps {
  canvas: HTMLCanvasElement;
  onReact(reaction: Reaction): void;
}

function useKeysAndPad(onReact: BarProps["onReact"]): void {
  useLayoutEffect(() => {
    function down({ code, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
      const reaction = REACTIONS.find((_, index) => code === `Digit${index + 1}`);
      const isTaken = ctrlKey || metaKey || altKey || (target as Element).closest("input, select, textarea");
      if (reaction && !repeat && !isTaken) onReact(reaction);
    }
    addEventListener("keydown", down);
    const stop = watchPads(({ pressed }) => {
      for (const reaction of REACTIONS) if (pressed.includes(PAD_BUTTONS[reaction])) onReact(reaction);
    });
    return () => {
      removeEventListener("keydown", down);
      stop();
    };
  }, [onReact]);
}

/** A tap never reaches the course. A swing or a putt that begins on a button is handed on to it. */
export function ReactionBar({ canvas, onReact }: BarProps): JSX.Element {
  const presses = useRef(new Map<number, Vec>()).current;
  useKeysAndPad(onReact);

  function move(event: PointerEvent): void {
    const from = presses.get(event.pointerId);
    if (!from || distance(from, { x: event.clientX, y: event.clientY }) < SLIDE) return;
    presses.delete(event.pointerId);
    // On the course, a second finger would cancel the first one's putt.
    if (!event.isPrimary || event.buttons !== 1) return;
    const { pointerId, pointerType, clientX, clientY } = event;
    canvas.dispatchEvent(
      new PointerEvent("pointerdown", {
        pointerId,
        pointerType,
        clientX,
        clientY,
        buttons: 1,
        isPrimary: true,
      }),
    );
  }

  return (
    <div class="reaction-bar">
      {REACTIONS.map((reaction, index) => (
        <button
          key={reaction}
          type="button"
          aria-label={text.reactions.names[reaction]}
          aria-keyshortcuts={`${index + 1}`}
          title={`${text.reactions.names[reaction]} (${index + 1})`}
          // With the focus, it would take the space bar from the putt.
          onMouseDown={(event) => event.preventDefault()}
          onPointerDown={({ pointerId, clientX: x, clientY: y }) => presses.set(pointerId, { x, y })}
          onPointerMove={move}
          onPointerLeave={({ pointerId }) => presses.delete(pointerId)}
          // A second finger makes no click, so only keys go by that.
          onPointerUp={({ pointerId }) => presses.delete(pointerId) && onReact(reaction)}
          onClick={({ detail }) => detail === 0 && onReact(reaction)}
        >
          <ReactionPicture reaction={reaction} />
        </button>
      ))}
    </div>
  );
}
