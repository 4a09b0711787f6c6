import { MODES, type RoundMode, rulesOf } from "@oneball/shared/match/modes/table";
import { SEATS } from "@oneball/shared/match/world";
import { TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ModeChoices } from "../game/picker/choice.tsx";
import { redirect, screenQuery } from "../navigation/navigate.ts";
import { tournament as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { PageCard } from "../ui/page-card.tsx";
import { Slider } from "../ui/slider.tsx";
import { openTournament } from "./requests.ts";
import { useRequest } from "./use-request.ts";

const CoursePicker = lazy(async () => (await import("../game/picker/course-picker.tsx")).CoursePicker);

/** The organiser's choices, which cannot be changed afterwards. */
export function Setup(): JSX.Element {
  const [mode, setMode] = useState<RoundMode>("turns");
  const [teamSize, setTeamSize] = useState(4);
  const [course, setCourse] = useState<string>();
  const [isMaking, setMaking] = useState(false);
  const [isBusy, run] = useRequest();

  async function open(): Promise<void> {
    const address = location.href;
    const code = await openTournament({ mode, course, teamSize });
    if (location.href === address) redirect(screenQuery(code));
  }

  return (
    <PageCard title={text.front.tournament}>
      <p class="muted">{words.about}</p>
      <div class="field">
        <label for="team-size">{words.teamsOf(teamSize)}</label>
        <Slider
          id="team-size"
          min={TOURNAMENT_LIMITS.smallestTeam}
          max={SEATS}
          step={1}
          value={teamSize}
          onChange={setTeamSize}
        />
        <span class="muted">
          {words.takes(Math.min(teamSize * TOURNAMENT_LIMITS.teams, TOURNAMENT_LIMITS.people))}
        </span>
      </div>
      <ModeChoices modes={MODES.filter((name) => rulesOf(name).scored)} value={mode} onChoose={setMode} />
      <CoursePicker
        players={teamSize}
        value={course}
        onChoose={({ id }) => setCourse(id)}
        onBusy={setMaking}
      />
      <div class="dialog-actions">
        <Button kind="primary" icon="flag" disabled={isBusy || isMaking} onClick={() => run(open)}>
          {words.open}
        </Button>
      </div>
    </PageCard>
  );
}
