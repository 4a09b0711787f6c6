import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { InputHTMLAttributes, JSX } from "preact";
import { text } from "../text/text.ts";

type Attributes =
  "ref" | "defaultValue" | "placeholder" | "autofocus" | "enterkeyhint" | "onInput" | "onChange" | "onFocus";

/** A player's name. In its form it is the field `name`. */
export function NameInput(props: Pick<InputHTMLAttributes<HTMLInputElement>, Attributes>): JSX.Element {
  return (
    <input
      name="name"
      aria-label={text.front.name}
      maxLength={ROOM_LIMITS.nameLength}
      autocomplete="nickname"
      spellcheck={false}
      {...props}
    />
  );
}
