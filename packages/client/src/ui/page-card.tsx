import type { ComponentChildren, JSX } from "preact";
import { navigate } from "../navigation/navigate.ts";
import { text } from "../text/text.ts";
import { IconButton } from "./button.tsx";
import "./page-card.css";

interface PageCardProps {
  title: string;
  children: ComponentChildren;
}

/** A page that looks like a dialog. Closing it goes to the front page. */
export function PageCard({ title, children }: PageCardProps): JSX.Element {
  return (
    <div class="striped-page fill" data-menu>
      <div class="dialog wide card">
        <header class="row">
          <h1>{title}</h1>
          <IconButton data-close icon="close" label={text.home} onClick={() => navigate("")} />
        </header>
        <div class="dialog-body stack">{children}</div>
      </div>
    </div>
  );
}
