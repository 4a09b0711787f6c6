import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeFrom } from "../navigation/navigate.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import "./code-form.css";

export function CodeForm({
  typed = "",
  onCode,
}: {
  typed?: string;
  onCode(code: string): void;
}): JSX.Element {
  const [code, setCode] = useState(codeFrom(typed));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onCode(code);
  }

  return (
    <form class="code-form stack" onSubmit={submit}>
      <input
        aria-label={text.front.code}
        placeholder={text.front.code}
        defaultValue={typed}
        autofocus
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => setCode(codeFrom(currentTarget.value))}
      />
      <Button kind="primary" type="submit" disabled={!code}>
        {text.front.join}
      </Button>
    </form>
  );
}
