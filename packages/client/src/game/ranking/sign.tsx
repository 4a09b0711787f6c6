import { RECORD_LIMITS, type SignAnswer } from "@oneball/shared/protocol/records";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { withTimeout } from "../../net/timeout.ts";
import { records as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useArmed } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.tsx";

interface SignProps {
  session: Session;
  round: number;
  onClose(): void;
}

/** It closes when the round is signed, by whomever. */
export function SignDialog({ session, round, onClose }: SignProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<"sending" | keyof typeof words.notSigned>();
  const armed = useArmed();
  useEffect(
    () => session.onResult?.((result) => result.round === round && "signed" in result && onClose()),
    [],
  );

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const name = input.value.trim();
    if (!name) {
      // A gamepad cannot type one.
      input.value = words.anyTeam;
      input.select();
      return setState("noName");
    }
    setState("sending");
    const answer = await withTimeout(async () =>
      session.request?.<SignAnswer>("sign", { name, round }),
    ).catch(() => {});
    if (typeof answer !== "object") return setState(answer ?? "unavailable");
    // The room tells everyone only while the round's card is up.
    if (!answer.unranked && answer.signed) toast(words.signed(answer.signed.name));
    onClose();
  }

  return (
    <Dialog title={words.signTitle} onClose={onClose}>
      <form class="sign stack" onSubmit={submit}>
        <p>{words.becomesPublic}</p>
        <p class="muted">{words.staysPrivate}</p>
        <input
          ref={field}
          aria-label={words.teamName}
          placeholder={words.teamName}
          maxLength={RECORD_LIMITS.nameLength}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="send"
        />
        <p role="alert">{state && state !== "sending" && words.notSigned[state]}</p>
        <div class="dialog-actions">
          <Button kind="primary" type="submit" disabled={!armed || state === "sending"}>
            {words.publish}
          </Button>
          <Button onClick={onClose}>{text.hud.cancel}</Button>
        </div>
      </form>
    </Dialog>
  );
}
