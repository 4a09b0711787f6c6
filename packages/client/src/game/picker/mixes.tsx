import type { CourseListing } from "@oneball/shared/course/listing";
import type { Mix } from "@oneball/shared/daily/mixes";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { startTask } from "../../net/timeout.ts";
import { picker as words } from "../../text/later.ts";
import { Button } from "../../ui/button.tsx";
import { makeMix } from "./mix.ts";

const MIXES: Mix[] = ["quickThree", "shuffle", "randomNine"];

interface MixesProps {
  players: number;
  /** The one that is being made. */
  making?: Mix;
  onMake(mix?: Mix): void;
  onMade(listing: CourseListing): void;
}

/** A button for each kind of course that is made afresh. */
export function Mixes({ players, making, onMake, onMade }: MixesProps): JSX.Element {
  const [share, setShare] = useState(0);
  const [hasFailed, setFailed] = useState(false);

  useLayoutEffect(() => {
    if (!making) return undefined;
    setShare(0);
    setFailed(false);
    return startTask(
      (cancelled) => makeMix(making, players, setShare, cancelled),
      onMade,
      () => {
        setFailed(true);
        onMake();
      },
    );
  }, [making]);

  return (
    <div class="mixes">
      {MIXES.map((mix) => (
        <Button key={mix} aria-busy={mix === making} onClick={() => onMake(mix)}>
          {words.mixes[mix]}
        </Button>
      ))}
      {making && <progress aria-label={words.making} value={share} />}
      {hasFailed && <p role="alert">{words.notMade}</p>}
    </div>
  );
}
