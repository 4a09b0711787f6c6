import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { InputHTMLAttributes, JSX, Ref } from "preact";
import { text } from "../text/text.ts";

type Attributes =
  "defaultValue" | "placeholder" | "autofocus" | "enterkeyhint" | "onInput" | "onChange" | "onFocus";

interface NameInputProps extends Pick<InputHTMLAttributes<HTMLInputElement>, Attributes> {
  inputRef?: Ref<HTMLInputElement>;
}

/** A player's name. In its form it is the field `name`. */
export function NameInput({ inputRef, ...rest }: NameInputProps): JSX.Element {
  return (
    <input
      ref={inputRef}
      name="name"
      aria-label={text.front.name}
      maxLength={ROOM_LIMITS.nameLength}
      autocomplete="nickname"
      spellcheck={false}
      {...rest}
    />
  );
}
