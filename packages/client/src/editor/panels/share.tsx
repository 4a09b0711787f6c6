import { faultsOf } from "@oneball/shared/course/faults";
import { COURSE_LIMITS } from "@oneball/shared/course/limits";
import { compactCourse, writeCourse } from "@oneball/shared/course/write";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { ICONS } from "../icons.ts";
import { type DeskProps, showHole } from "../model/desk.ts";
import { linkFor } from "../sharing.ts";
import { words } from "../words/words.ts";
import { PlayWithFriends } from "./play-button.tsx";
import { TitleField } from "./title.tsx";

/** Characters. Chat programs commonly cut a message off about here. */
const LONG_LINK = 2000;

export function ShareDialog({ desk, change, onClose }: DeskProps & { onClose(): void }): JSX.Element {
  const { course } = desk;
  const faulty = useMemo(
    () => course.holes.findIndex((hole) => faultsOf({ ...hole }).length > 0),
    [course.holes],
  );
  const isTooBig = new Blob([compactCourse(course)]).size > COURSE_LIMITS.bytes;
  const [made, setMade] = useState<{ course: object; link: string }>();
  useEffect(() => {
    let wanted = true;
    void linkFor(course).then((link) => wanted && setMade({ course, link }));
    return () => {
      wanted = false;
    };
  }, [course]);

  function showFault(): void {
    change((desk) => showHole(desk, faulty));
    onClose();
  }

  return (
    <Dialog title={words.share} onClose={onClose}>
      <TitleField desk={desk} change={change} />
      {isTooBig && <p role="alert">{words.tooBig}</p>}
      {faulty >= 0 && (
        <Button kind="danger" icon={ICONS.warning} onClick={showFault}>
          {words.mendFirst(faulty + 1)}
        </Button>
      )}
      {faulty < 0 && !isTooBig && (
        <>
          <PlayWithFriends course={course} />
          <div class="row link">
            <input
              readOnly
              aria-label={words.link}
              value={made?.link ?? ""}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <Button icon="copy" disabled={made?.course !== course} onClick={() => made && copy(made.link)}>
              {words.copyLink}
            </Button>
          </div>
          <p class="muted">{made && made.link.length > LONG_LINK ? words.longLink : words.aboutLink}</p>
        </>
      )}
      <Button icon={ICONS.download} onClick={() => download(course.title, writeCourse(course))}>
        {words.saveFile}
      </Button>
    </Dialog>
  );
}
