import { MODES } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openRoom, setAddress } from "../navigation/navigate.ts";
import { records as words } from "../text/later.ts";
import { PageCard } from "../ui/page-card.tsx";
import { Records, type RecordsView } from "./records.tsx";

function viewInAddress(): RecordsView {
  const query = new URLSearchParams(location.search);
  const [players, mode] = [Number(query.get("players")), MODES.find((known) => known === query.get("mode"))];
  return {
    courseId: query.get("records") || undefined,
    date: query.get("date") || undefined,
    table: mode && Number.isInteger(players) && players > 0 ? { players, mode } : undefined,
  };
}

function queryOf({ courseId, date, table }: RecordsView): string {
  const rest = Object.entries({ date, ...table }).filter(([, value]) => value);
  return [
    `?records${courseId ? `=${encodeURIComponent(courseId)}` : ""}`,
    ...rest.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`),
  ].join("&");
}

/** `?records=<courseId>`, or `?records` for a daily hole. The address follows what is on show. */
export function RecordsPage(): JSX.Element {
  const [view, setView] = useState(viewInAddress);

  function show(next: RecordsView): void {
    setView(next);
    setAddress(queryOf(next));
  }

  return (
    <PageCard title={words.title}>
      <Records
        view={view}
        onView={show}
        onPlay={(course, table) => openRoom({ course, mode: table?.mode, lobby: true })}
      />
    </PageCard>
  );
}
