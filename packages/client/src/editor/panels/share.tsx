import { linkTo } from "@oneball/shared/course/link";
import { compactCourse } from "@oneball/shared/course/write";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shareBase } from "../../net/share-base.ts";
import { startTask } from "../../net/timeout.ts";
import { words } from "../../text/editor.ts";
import { Button } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ICONS } from "../icons.ts";
import { isPlayable } from "../model/playable.ts";
import { type EditorProps, showHole } from "../model/state.ts";
import { saveAsFile } from "../sharing.ts";
import { PlayWithFriends } from "./play-button.tsx";
import { TitleField } from "./title.tsx";

/** Characters. Chat programs commonly cut a message off about here. */
const LONG_LINK = 2000;

export function ShareDialog({ state, change, onClose }: EditorProps & { onClose(): void }): JSX.Element {
  const { course } = state;
  const faulty = course.holes.findIndex((hole) => !isPlayable(hole));
  const file = new Blob([compactCourse(course)]);
  const isTooBig = file.size > COURSE_LIMITS.bytes;
  const [made, setMade] = useState<{ course: object; link: string }>();
  const [base] = useState(shareBase);
  useEffect(() => {
    const show = (parts: string[]): void => setMade({ course, link: parts.join("") });
    return startTask(() => Promise.all([base, linkTo(file)]), show, console.error);
  }, [course]);

  function showFault(): void {
    change((state) => showHole(state, faulty));
    onClose();
  }

  return (
    <Dialog title={words.share} onClose={onClose}>
      <TitleField state={state} change={change} />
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
      <Button icon={ICONS.download} onClick={() => saveAsFile(course)}>
        {words.saveFile}
      </Button>
    </Dialog>
  );
}
