import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { openFile } from "./files.ts";
import { codeFrom, navigate, openRoom, roomQuery } from "./navigate.ts";
import { Welcome } from "./welcome.tsx";

function JoinByCode({ onClose }: { onClose(): void }): JSX.Element {
  const [code, setCode] = useState("");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    navigate(roomQuery(code));
  }

  return (
    <Dialog title={text.front.haveCode} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <input
          class="code-field"
          aria-label={text.front.code}
          placeholder={text.front.code}
          autofocus
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          onInput={({ currentTarget }) => setCode(codeFrom(currentTarget.value))}
        />
        <Button kind="primary" type="submit" disabled={!code}>
          {text.front.join}
        </Button>
      </form>
    </Dialog>
  );
}

export function FrontPage(): JSX.Element {
  const [askingCode, setAskingCode] = useState(false);
  const { front } = text;

  function enter(_name: string, choice?: string): void {
    if (choice === "code") setAskingCode(true);
    else openRoom(choice === "practice" ? { mode: "practice" } : {});
  }

  const footer = (
    <nav class="row">
      <Button kind="glass" small icon="calendar" onClick={() => navigate("?daily")}>
        {front.daily}
      </Button>
      <Button kind="glass" small icon="pencil" onClick={() => navigate("?editor")}>
        {front.editor}
      </Button>
      <FileButton kind="glass" small onPick={openFile}>
        {front.openFile}
      </FileButton>
    </nav>
  );

  return (
    <>
      <Welcome line={front.tagline} onEnter={enter} footer={footer}>
        <Button kind="primary" class="big" type="submit" icon="play">
          {front.play}
        </Button>
        <div class="row">
          <Button type="submit" value="practice" icon="target">
            {front.practice}
          </Button>
          <Button type="submit" value="code" icon="code">
            {front.haveCode}
          </Button>
        </div>
      </Welcome>
      {askingCode && <JoinByCode onClose={() => setAskingCode(false)} />}
    </>
  );
}
