import { FIRST_DAILY, utcDate } from "@oneball/shared/daily/date";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../navigation/navigate.ts";
import { Flame, MedalPicture } from "../progress/medal.tsx";
import { medalIn, type Progress, TEAM_SIZES } from "../progress/model.ts";
import { addDays, currentStreak, longestStreak } from "../progress/streak.ts";
import { BEFORE, NEXT, TROPHY } from "../records/icons.ts";
import { progress as words } from "../text/later.ts";
import { language, text } from "../text/text.ts";
import { Button, IconButton } from "../ui/button.tsx";
import "./calendar.css";

/** A Monday. */
const WEEK = Array.from({ length: 7 }, (_, day) => addDays("2027-01-04", day));

function formatter(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const { format } = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
  return (date) => format(Date.parse(date));
}

/** The first day of the month that is so many after this date's. */
function monthOf(date: string, after = 0): string {
  const day = new Date(date);
  return utcDate(day.setUTCMonth(day.getUTCMonth() + after, 1));
}

function daysOf(month: string): string[] {
  return Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter(
    (date) => monthOf(date) === month,
  );
}

function Day({ progress, date, today }: { progress: Progress; date: string; today: string }): JSX.Element {
  const bests = progress.days[date] ?? progress.lateDays[date] ?? {};
  const lines = TEAM_SIZES.flatMap((size) => {
    const best = bests[size];
    return best ? [`${words.teams[size]} · ${text.news.strokes(best.strokes)}`] : [];
  });
  const isLate = !progress.days[date] && lines.length > 0;
  const note = isLate
    ? words.playedLate
    : lines.length > 0
      ? ""
      : date < today
        ? words.lateRule
        : words.todayRule;
  return (
    <div class="calendar-day row" role="status">
      <MedalPicture medal={medalIn(bests)} />
      <p>
        {formatter({ weekday: "long", day: "numeric", month: "long" })(date)}
        <span class="muted">{[...lines, note].filter(Boolean).join("\n")}</span>
      </p>
    </div>
  );
}

export function Calendar({ progress, today }: { progress: Progress; today: string }): JSX.Element {
  const [chosen, choose] = useState(today);
  const [month, showMonth] = useState(monthOf(today));
  const [weekday, fullDate] = [formatter({ weekday: "narrow" }), formatter({ dateStyle: "long" })];
  const streak = currentStreak(progress, today);

  function cell(date: string): JSX.Element {
    const [onTime, late] = [progress.days[date], progress.lateDays[date]];
    const medal = medalIn(onTime ?? late);
    const facts = onTime ? [words.medals[medal]] : late ? [words.medals[medal], words.playedLate] : [];
    return (
      <button
        key={date}
        type="button"
        class={`${medal} ${onTime ? "on-time" : late ? "late" : ""}`}
        style={{ gridColumn: new Date(date).getUTCDay() || 7 }}
        disabled={date > today}
        aria-label={[fullDate(date), ...facts].join(", ")}
        aria-current={date === today && "date"}
        aria-pressed={date === chosen}
        onClick={() => choose(date)}
      >
        {Number(date.slice(8))}
      </button>
    );
  }

  return (
    <div class="calendar">
      <div class="calendar-streak row">
        <Flame isLit={streak > 0} />
        <p>
          {streak > 0 ? words.streak(streak) : words.noStreak}
          <span class="muted">{words.longest(longestStreak(progress))}</span>
        </p>
      </div>
      <div class="calendar-month">
        <div class="row">
          <IconButton
            small
            icon={BEFORE}
            label={words.earlier}
            disabled={month <= FIRST_DAILY}
            onClick={() => showMonth(monthOf(month, -1))}
          />
          <h2 aria-live="polite">{formatter({ month: "long", year: "numeric" })(month)}</h2>
          <IconButton
            small
            icon={NEXT}
            label={words.later}
            disabled={monthOf(month, 1) > today}
            onClick={() => showMonth(monthOf(month, 1))}
          />
        </div>
        {WEEK.map((date) => (
          <span key={date} class="muted" aria-hidden="true">
            {weekday(date)}
          </span>
        ))}
        {daysOf(month).map(cell)}
      </div>
      <Day progress={progress} date={chosen} today={today} />
      <div class="calendar-actions row spread">
        <Button
          kind="primary"
          icon="play"
          onClick={() => navigate(chosen === today ? "?daily" : `?daily=${chosen}`)}
        >
          {text.front.play}
        </Button>
        <Button icon={TROPHY} onClick={() => navigate(`?records&date=${chosen}`)}>
          {words.records}
        </Button>
      </div>
    </div>
  );
}
