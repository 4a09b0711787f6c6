import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { getPreference, setPreference } from "../storage/preferences.ts";
import { text } from "../text/text.ts";
import { Logo } from "../ui/logo.tsx";
import { NameInput } from "../ui/name-input.tsx";
import { Backdrop } from "./backdrop.tsx";
import "./welcome.css";

interface WelcomeProps {
  line: string;
  /** `choice` is the value of the submit button that was pressed. */
  onEnter(choice?: string): void;
  /** The buttons under the name. */
  children: ComponentChildren;
  /** Between the logo and the name. */
  above?: ComponentChildren;
  footer?: ComponentChildren;
  /** Bots play behind it. They are a download of their own, which a guest on the way to a room is spared. */
  bots?: boolean;
}

/** The logo and the name field, in front of a live course. A name is optional. */
export function Welcome({ line, onEnter, children, above, footer, bots }: WelcomeProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a phone this would raise the keyboard over everything.
    if (matchMedia("(hover: hover)").matches) field.current?.focus();
  }, []);

  const keepName = (): void => setPreference("name", field.current?.value.trim() ?? "");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    keepName();
    onEnter((event.submitter as HTMLButtonElement | null)?.value);
  }

  return (
    <div class="welcome fill" data-menu>
      <Backdrop bots={bots} />
      <div class="welcome-layout stack">
        <header>
          <h1>
            <Logo />
          </h1>
          <p class="glass">{line}</p>
        </header>
        {above}
        <form class="card stack" onSubmit={submit}>
          <NameInput
            ref={field}
            placeholder={text.front.name}
            defaultValue={getPreference("name")}
            enterkeyhint="go"
            onChange={keepName}
          />
          {children}
        </form>
        {footer}
      </div>
    </div>
  );
}
