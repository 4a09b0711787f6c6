import type { ComponentProps, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roomQuery } from "../../navigation/navigate.ts";
import { reachOf, watchShareBase } from "../../net/share-base.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import "./menus.css";

const Qr = lazy(async () => (await import("./qr.tsx")).Qr);

/** Fetched ahead, since a browser copies only in the very click. */
export function useInviteLink(code: string): string | undefined {
  const [base, setBase] = useState<string>();
  useEffect(() => (code ? watchShareBase(setBase) : undefined), [code]);
  return base && base + roomQuery(code);
}

/** Warns of a link that a friend elsewhere cannot open. */
export function LinkReach({ link }: { link?: string }): JSX.Element | null {
  const reach = link ? reachOf(link) : "internet";
  return reach === "internet" ? null : <p class="muted link-reach">{text.invite.reach[reach]}</p>;
}

/** It keeps its square while the link and the encoder are on their way. */
export function InviteQr({ link }: { link?: string }): JSX.Element {
  return <div class="qr boxed">{link && <Qr link={link} />}</div>;
}

export function CopyInvite({
  link,
  ...rest
}: ComponentProps<typeof Button> & { link?: string }): JSX.Element {
  return (
    <Button icon="copy" disabled={!link} onClick={() => link && copy(link, text.invite.copied)} {...rest}>
      {text.invite.copy}
    </Button>
  );
}

export function RoomCode({ code }: { code: string }): JSX.Element {
  return <b class="room-code">{code.replace(/(.{5})(?=.)/g, "$1 ")}</b>;
}

export function InviteDialog({
  code,
  link,
  onClose,
}: {
  code: string;
  link?: string;
  onClose(): void;
}): JSX.Element {
  const { invite } = text;
  return (
    <Dialog title={invite.title} onClose={onClose}>
      <div class="invite">
        <InviteQr link={link} />
        <div class="stack">
          <p class="muted">{invite.scan}</p>
          <div class="row">
            <input
              readOnly
              aria-label={invite.link}
              value={link ?? ""}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <CopyInvite kind="primary" link={link} />
          </div>
          <LinkReach link={link} />
          <p>
            <span class="muted">{text.front.code}</span>
            <RoomCode code={code} />
          </p>
        </div>
      </div>
    </Dialog>
  );
}
