import { BUILT_IN_TEXT } from "@oneball/shared/course/holes/all-text";
import type { CourseListing } from "@oneball/shared/course/listing";
import type { JSX } from "preact";
import { useToday } from "../../daily/today.ts";
import { challengeQuery, navigate, openRoom } from "../../navigation/navigate.ts";
import { useFetched } from "../../net/use-fetched.ts";
import { Flame, MedalCounts } from "../../progress/medal.tsx";
import { MEDALS } from "../../progress/model.ts";
import { unreadableProgress, useProgress } from "../../progress/store.ts";
import { currentStreak } from "../../progress/streak.ts";
import { countMedals } from "../../progress/unlocks.ts";
import { NEXT, TROPHY } from "../../records/icons.ts";
import { isAllKept } from "../../storage/kept.ts";
import { courseTitle, holeName } from "../../text/holes.ts";
import { progress as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { type Next, whatNext } from "./next.ts";
import "./welcome-back.css";

function describe(next: Next | undefined, streak: number): { title: string; why: string; go(): void } {
  if (!next)
    return { title: words.tabs.daily, why: words.next.earlierDay, go: () => navigate("?progress=daily") };
  if (next.kind === "daily")
    return { title: text.front.daily, why: words.next.streak(streak), go: () => navigate("?daily") };
  if (next.kind === "challenge")
    return {
      title: holeName(BUILT_IN_TEXT[next.id]),
      why: words.next.challenge,
      go: () => navigate(challengeQuery(next.id)),
    };
  const { listing, medal } = next;
  const better = MEDALS[MEDALS.indexOf(medal) + 1] ?? "gold";
  return {
    title: courseTitle(listing.title),
    why: medal === "none" ? words.next.firstMedal : words.next.medal(words.medals[better]),
    go: () => openRoom({ lobby: true, course: listing.id }),
  };
}

/** On the front page of someone who has played: what they have, and what to try next. */
export function WelcomeBack(): JSX.Element {
  const progress = useProgress();
  const [today, offered] = [useToday(), useFetched<CourseListing[]>("courses")];
  const date = today.answer?.date;
  const streak = date ? currentStreak(progress, date) : 0;
  const medals = countMedals(progress);
  const isKnown = offered.answer && (date || today.failure !== undefined);
  const next = isKnown ? describe(whatNext(progress, date, offered.answer ?? []), streak) : undefined;
  const hasTrouble = !isAllKept() || unreadableProgress().length > 0;

  return (
    <section class="welcome-back glass" aria-label={words.title}>
      <div class="row">
        <Button
          kind="quiet"
          small
          aria-label={`${words.tabs.daily}, ${words.streak(streak)}`}
          onClick={() => navigate("?progress=daily")}
        >
          <Flame isLit={!!date && !!progress.days[date]} />
          {date ? streak : "–"}
        </Button>
        <Button kind="quiet" small onClick={() => navigate("?progress")}>
          <MedalCounts counts={medals} />
          <span class={`label ${hasTrouble ? "trouble" : ""}`}>
            {hasTrouble ? words.trouble : words.short}
          </span>
          <Icon icon={NEXT} />
        </Button>
      </div>
      <div class="onwards row">
        <Button class="next" icon="play" disabled={!next} onClick={next?.go}>
          <span>
            <bdi>
              {next ? next.title : offered.failure === undefined ? text.loading : text.endings.unreachable[0]}
            </bdi>
            {next && <span class="muted">{next.why}</span>}
          </span>
        </Button>
        <IconButton icon={TROPHY} label={words.records} onClick={() => navigate("?records")} />
      </div>
    </section>
  );
}
