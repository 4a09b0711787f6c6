import type { ComponentChildren, JSX } from "preact";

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
    <label class="choice">
      {picture}
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <span>{title}</span>
      <span class="muted">{detail}</span>
      {children}
    </label>
  );
}
