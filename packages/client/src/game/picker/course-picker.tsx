import { type CourseListing, minutesFor, suggestedCourse, suitedTeams } from "@oneball/shared/course/listing";
import { parFor } from "@oneball/shared/course/par";
import type { Mix } from "@oneball/shared/daily/mixes";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../net/use-fetched.ts";
import { courseTitle } from "../../text/holes.ts";
import { picker as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { Choice } from "./choice.tsx";
import { Mixes } from "./mixes.tsx";
import { CoursePicture } from "./picture.tsx";
import "./picker.css";

export interface CoursePickerProps {
  players: number;
  /** The chosen course's id. Without one, the server's first. */
  value?: string;
  /** To offer before the server's own, unless it has them too. */
  played?: CourseListing[];
  /** A game in the tab can play only its own course. */
  isLocal?: boolean;
  disabled?: boolean;
  onChoose(listing: CourseListing): void;
  /** While a course is being made, the choice is about to change. */
  onBusy?(isBusy: boolean): void;
  /** Follows the courses. `isServed` says whether the chosen one is the server's own, or the day's hole. */
  renderAfter?(id: string, isServed: boolean): ComponentChildren;
}

/** The server's courses and the day's hole. If these fail, the course in play can still be chosen. */
function useServed(isLocal: boolean): CourseListing[] {
  const { answer: courses = [] } = useFetched<CourseListing[]>(isLocal ? undefined : "courses");
  const { answer: daily } = useFetched<CourseListing>(isLocal ? undefined : "daily");
  return daily ? [...courses, { ...daily, title: text.front.daily }] : courses;
}

export function CoursePicker(props: CoursePickerProps): JSX.Element {
  const { players, value, played = [], isLocal = false, disabled, onChoose, onBusy } = props;
  const served = useServed(isLocal);
  const [making, setMaking] = useState<Mix>();
  const [made, setMade] = useState<CourseListing[]>([]);
  const own = [...made, ...played].filter(
    ({ id }, index, all) => ![...served, ...all.slice(0, index)].some((other) => other.id === id),
  );
  const suggested = suggestedCourse(served, players);
  const chosen = value ?? served[0]?.id;

  function make(mix?: Mix): void {
    setMaking(mix);
    onBusy?.(mix !== undefined);
  }

  function choose(listing: CourseListing): void {
    make();
    onChoose(listing);
  }

  function chooseMade(listing: CourseListing): void {
    setMade([listing]);
    choose(listing);
  }

  return (
    <>
      <fieldset class="choices courses" disabled={disabled}>
        <legend>{text.menu.course}</legend>
        {!isLocal && !disabled && (
          <Mixes players={players} making={making} onMake={make} onMade={chooseMade} />
        )}
        {[...own, ...served].map((listing) => (
          <Choice
            key={listing.id}
            group="course"
            picture={<CoursePicture {...listing} />}
            title={courseTitle(listing.title)}
            detail={text.menu.courseFacts(listing.holes, parFor(listing, players))}
            checked={listing.id === chosen && !making}
            onChoose={() => choose(listing)}
          >
            <span class="muted">{words.minutes(minutesFor(listing, players))}</span>
            <span class="muted">{words.teams(suitedTeams(listing))}</span>
            {listing === suggested && <b class="suggested">{words.suggested(players)}</b>}
          </Choice>
        ))}
      </fieldset>
      {chosen &&
        props.renderAfter?.(
          chosen,
          served.some(({ id }) => id === chosen),
        )}
    </>
  );
}
