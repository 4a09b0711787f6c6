import type { Standings, TeamChoice } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { navigate, screenQuery } from "../navigation/navigate.ts";
import { getPreference, setPreference } from "../storage/preferences.ts";
import { tournament as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { NameInput } from "../ui/name-input.tsx";
import { PageCard } from "../ui/page-card.tsx";
import { Settings } from "./status.tsx";
import { Table } from "./table.tsx";

interface JoinProps {
  standings: Standings;
  onChoose(choice: TeamChoice): void;
}

/** One press deals a newcomer into a team. Picking one is for those who want to. */
export function Join({ standings, onChoose }: JoinProps): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onChoose("any");
  }

  return (
    <PageCard title={words.invited}>
      <Settings standings={standings} />
      <form class="tournament-join" onSubmit={submit}>
        <NameInput
          placeholder={text.front.name}
          defaultValue={getPreference("name")}
          enterkeyhint="go"
          onInput={({ currentTarget }) => setPreference("name", currentTarget.value.trim())}
        />
        <Button kind="primary" type="submit" icon="play">
          {words.anyTeam}
        </Button>
      </form>
      {standings.teams.length > 0 && <p class="muted">{words.pick}</p>}
      <Table standings={standings} onChoose={onChoose} />
      <div class="dialog-actions">
        <Button small icon="invite" onClick={() => onChoose("new")}>
          {words.newTeam}
        </Button>
        <Button small icon="screen" onClick={() => navigate(screenQuery(standings.code))}>
          {text.screen.title}
        </Button>
      </div>
    </PageCard>
  );
}
