import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Drill } from "../drill/launcher.tsx";
import { navigate, openRoom, openScreen, roomQuery } from "../navigation/navigate.ts";
import { getPreference } from "../storage/preferences.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { CodeForm } from "./code-form.tsx";
import { openFile } from "./files.ts";
import { Welcome } from "./welcome.tsx";

const WelcomeBack = lazy(async () => (await import("./progress/welcome-back.tsx")).WelcomeBack);

export function FrontPage(): JSX.Element {
  const [askingCode, setAskingCode] = useState(false);
  const [inDrill, setInDrill] = useState(false);
  const { front } = text;

  function enter(choice?: string): void {
    if (choice === "code") setAskingCode(true);
    else if (choice === "drill") setInDrill(true);
    else openRoom(choice === "practice" ? { mode: "practice" } : undefined);
  }

  if (inDrill) return <Drill onPlay={() => openRoom()} onBack={() => setInDrill(false)} />;

  const welcomeBack = getPreference("progress") !== undefined && <WelcomeBack optional />;

  const footer = (
    <nav class="row">
      <Button kind="glass" small icon="screen" onClick={openScreen}>
        {text.screen.title}
      </Button>
      <Button kind="glass" small icon="crown" onClick={() => navigate("?tournament")}>
        {front.tournament}
      </Button>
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
      <Welcome bots line={front.tagline} onEnter={enter} above={welcomeBack} footer={footer}>
        <div class="row">
          <Button kind="primary" class="big" type="submit" icon="play">
            {front.play}
          </Button>
          <Button class="beside-big" type="submit" value="drill" icon="help">
            {text.drill.title}
          </Button>
        </div>
        <div class="row">
          <Button type="submit" value="practice" icon="target">
            {front.practice}
          </Button>
          <Button type="submit" value="code" icon="code">
            {front.haveCode}
          </Button>
        </div>
      </Welcome>
      {askingCode && (
        <Dialog title={front.haveCode} onClose={() => setAskingCode(false)}>
          <CodeForm onCode={(code) => navigate(roomQuery(code))} />
        </Dialog>
      )}
    </>
  );
}
