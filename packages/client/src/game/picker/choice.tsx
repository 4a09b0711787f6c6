import type { RoundMode } from "@oneball/shared/match/modes/table";
import type { ComponentChildren, JSX } from "preact";
import { text } from "../../text/text.ts";

interface ChoiceProps {
  group: string;
  title: string;
  detail: string;
  checked: boolean;
  onChoose(): void;
  picture?: ComponentChildren;
  children?: ComponentChildren;
}

export function Choice({
  group,
  title,
  detail,
  checked,
  onChoose,
  picture,
  children,
}: ChoiceProps): JSX.Element {
  return (
    <label class="choice boxed">
      {picture}
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <span>{title}</span>
      <span class="muted">{detail}</span>
      {children}
    </label>
  );
}

interface ModeChoicesProps {
  modes: readonly RoundMode[];
  value: RoundMode;
  disabled?: boolean;
  onChoose(mode: RoundMode): void;
}

export function ModeChoices({ modes, value, disabled, onChoose }: ModeChoicesProps): JSX.Element {
  return (
    <fieldset class="choices" disabled={disabled}>
      <legend>{text.menu.mode}</legend>
      {modes.map((mode) => (
        <Choice
          key={mode}
          group="mode"
          title={text.modes[mode][0]}
          detail={text.modes[mode][1]}
          checked={mode === value}
          onChoose={() => onChoose(mode)}
        />
      ))}
    </fieldset>
  );
}
