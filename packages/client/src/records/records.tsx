import type { CourseRecords, RecordEntry, RecordTable, TableKey } from "@oneball/shared/protocol/records";
import { clockTime } from "@oneball/shared/replay/clock";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../net/use-fetched.ts";
import { records as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { type DailyListing, isMissing, type Subject } from "./requests.ts";
import { SubjectPicker } from "./subject-picker.tsx";
import { tableName } from "./table-name.ts";
import { TablePicker } from "./table-picker.tsx";
import { Watch } from "./watch.tsx";
import "./records.css";

/** What the reader is looking at. Without a table, it is the course's first. */
export interface RecordsView extends Subject {
  table?: TableKey;
}

/** The one that is asked for has its place among them, even while it is empty. */
function tablesOf({ tables }: CourseRecords, wanted: TableKey | undefined): RecordTable[] {
  if (!wanted || tables.some((table) => tableName(table) === tableName(wanted))) return tables;
  return [...tables, { ...wanted, entries: [] }].sort((a, b) => a.players - b.players);
}

interface EntriesProps {
  table: RecordTable;
  mine?: string;
  onWatch(entry: RecordEntry): void;
}

function Entries({ table, mine, onWatch }: EntriesProps): JSX.Element {
  return (
    <ol class="records" aria-label={tableName(table)}>
      {table.entries.map((entry, index) => (
        <li key={entry.id} class="boxed" aria-current={entry.id === mine}>
          <b>{index + 1}</b>
          <span class="record-team">
            <bdi>{entry.name}</bdi>
            <span class="muted">{entry.date}</span>
          </span>
          <span class="record-score">
            {text.news.strokes(entry.strokes)}
            <span class="muted">{clockTime(entry.ticks)}</span>
          </span>
          <IconButton
            kind="plain"
            icon="play"
            label={entry.replays.length > 0 ? words.watch(entry.name) : words.noReplay}
            disabled={entry.replays.length === 0}
            onClick={() => onWatch(entry)}
          />
        </li>
      ))}
    </ol>
  );
}

export interface RecordsProps {
  view: RecordsView;
  onView(view: RecordsView): void;
  /** The id of the reader's own entry. */
  mine?: string;
  /** A replay begins or ends covering the page. */
  onCover?(covered: boolean): void;
  /** With this, there is a button to play the course. */
  onPlay?(courseId: string, table?: TableKey): void;
}

/** The body of a dialog or a page: the choice of a course and a table, its entries, and their replays. */
export function Records({ view, onView, mine, onCover, onPlay }: RecordsProps): JSX.Element {
  const day = view.date ? `?${new URLSearchParams({ date: view.date })}` : "";
  const daily = useFetched<DailyListing>(view.courseId ? undefined : `daily${day}`);
  const id = view.courseId || daily.answer?.id;
  const fetched = useFetched<CourseRecords>(id && `records/${encodeURIComponent(id)}`);
  const { failure, retry } = id ? fetched : daily;
  const records = fetched.answer;
  const hasFailed = failure !== undefined && !isMissing(failure);
  const [watched, setWatched] = useState<{ courseId: string; entry: RecordEntry }>();
  const tables = records ? tablesOf(records, view.table) : [];
  const table = tables.find((each) => !view.table || tableName(each) === tableName(view.table));

  function status(): string | undefined {
    if (isMissing(failure)) return view.courseId ? words.noCourse : words.noDay;
    if (hasFailed) return words.failed;
    if (!records) return text.loading;
    return table?.entries.length ? undefined : words.empty;
  }

  return (
    <>
      <SubjectPicker subject={view} onChoose={onView} />
      <div class="records-list scrolls stack">
        {table && (
          <TablePicker tables={tables} chosen={table} onChoose={(table) => onView({ ...view, table })} />
        )}
        <p class="records-status" role="status">
          {status()}
        </p>
        {hasFailed && (
          <Button icon="again" onClick={retry}>
            {text.retry}
          </Button>
        )}
        {records && table && table.entries.length > 0 && (
          <Entries
            table={table}
            mine={mine}
            onWatch={(entry) => setWatched({ courseId: records.courseId, entry })}
          />
        )}
        {records && <p class="muted">{words.onlySigned}</p>}
      </div>
      {onPlay && (
        <div class="dialog-actions">
          <Button
            kind="primary"
            icon="play"
            disabled={!records}
            onClick={() => records && onPlay(records.courseId, table)}
          >
            {text.front.play}
          </Button>
        </div>
      )}
      {watched && (
        <Watch {...watched} onCover={onCover} onGone={retry} onClose={() => setWatched(undefined)} />
      )}
    </>
  );
}
