import type { CourseListing } from "@oneball/shared/course/listing";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Calendar } from "../../daily/calendar.tsx";
import { useToday } from "../../daily/today.ts";
import { setAddress } from "../../navigation/navigate.ts";
import { useFetched } from "../../net/use-fetched.ts";
import { MedalPicture } from "../../progress/medal.tsx";
import { type Progress, TOTALS, totalsOf } from "../../progress/model.ts";
import { SkinPicker } from "../../progress/skin-picker.tsx";
import { STAR } from "../../progress/star.ts";
import { useProgress } from "../../progress/store.ts";
import { countMedals } from "../../progress/unlocks.ts";
import { askToPersist } from "../../storage/kept.ts";
import { progress as words } from "../../text/later.ts";
import { Icon } from "../../ui/icon.tsx";
import { PageCard } from "../../ui/page-card.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { Awaiting } from "./awaiting.tsx";
import { Courses } from "./courses.tsx";
import { ProgressFile, StorageWarnings } from "./keeping.tsx";
import "./page.css";

const TABS = ["courses", "daily", "skins", "file"] as const;
type Tab = (typeof TABS)[number];

function Summary({ progress }: { progress: Progress }): JSX.Element {
  const [medals, totals] = [countMedals(progress), totalsOf(progress)];
  return (
    <dl class="progress-summary">
      {(["gold", "silver", "bronze"] as const).map((medal) => (
        <div key={medal}>
          <dt>
            <MedalPicture medal={medal} />
          </dt>
          <dd>{medals[medal]}</dd>
        </div>
      ))}
      <div>
        <dt class="done">
          <Icon icon={STAR} />
          <span class="sr-only">{words.challenges}</span>
        </dt>
        <dd>{Object.keys(progress.challenges).length}</dd>
      </div>
      {TOTALS.map((name) => (
        <div key={name}>
          <dt class="muted">{words.totals[name]}</dt>
          <dd>{totals[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

function CoursesTab({ progress }: { progress: Progress }): JSX.Element {
  const fetched = useFetched<CourseListing[]>("courses");
  return (
    <Awaiting fetched={fetched}>{(offered) => <Courses progress={progress} offered={offered} />}</Awaiting>
  );
}

function DailyTab({ progress }: { progress: Progress }): JSX.Element {
  return (
    <Awaiting fetched={useToday()}>
      {({ date }) => <Calendar key={date} progress={progress} today={date} />}
    </Awaiting>
  );
}

/** `?progress`, or with a tab such as `?progress=daily`. */
export function ProgressPage(): JSX.Element {
  const progress = useProgress();
  const [tab, setTab] = useState(
    () => TABS.find((name) => name === new URLSearchParams(location.search).get("progress")) ?? "courses",
  );
  useEffect(askToPersist, []);

  function choose(chosen: Tab): void {
    setTab(chosen);
    setAddress(`?progress=${chosen}`);
  }

  return (
    <PageCard title={words.title}>
      <StorageWarnings />
      <Summary progress={progress} />
      <Tabs labels={TABS.map((name) => [name, words.tabs[name]])} chosen={tab} onChoose={choose} />
      {tab === "courses" && <CoursesTab progress={progress} />}
      {tab === "daily" && <DailyTab progress={progress} />}
      {tab === "skins" && <SkinPicker />}
      {tab === "file" && <ProgressFile />}
    </PageCard>
  );
}
