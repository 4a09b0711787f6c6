import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text/text.ts";
import { Button } from "./button.tsx";
import { Logo } from "./logo.tsx";
import "./notice.css";

interface NoticeProps {
  title: string;
  detail?: string;
  /** The ways forward. */
  children?: ComponentChildren;
}

/** A message that takes the whole page. */
export function Notice({ title, detail, children }: NoticeProps): JSX.Element {
  const ways = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ways.current?.querySelector("button")?.focus(), []);
  return (
    <div class="notice fill stack" data-menu>
      <Logo />
      <div class="card stack" role="alert">
        <h1>{title}</h1>
        {detail && <p>{detail}</p>}
        <div class="row wrap" ref={ways}>
          {children}
        </div>
      </div>
    </div>
  );
}

export function Trouble({ kind }: { kind: keyof typeof text.trouble }): JSX.Element {
  const [title, detail] = text.trouble[kind];
  return (
    <Notice title={title} detail={detail}>
      <Button kind="primary" icon="again" onClick={() => location.reload()}>
        {text.reload}
      </Button>
    </Notice>
  );
}

interface WaitingProps {
  label?: string;
  onCancel?(): void;
  children?: ComponentChildren;
}

export function Waiting({ label = text.loading, onCancel, children }: WaitingProps): JSX.Element {
  return (
    <div class="notice waiting fill stack" data-menu>
      <div class="bouncing" />
      <h1 aria-live="polite">{label}</h1>
      {children}
      {onCancel && (
        <Button data-close onClick={onCancel}>
          {text.hud.cancel}
        </Button>
      )}
    </div>
  );
}
