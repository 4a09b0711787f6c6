import type { JSX } from "preact";

interface CheckProps {
  label: string;
  checked: boolean;
  class?: string;
  onChange(checked: boolean): void;
}

export function Check({ label, checked, onChange, ...rest }: CheckProps): JSX.Element {
  return (
    <label class={`row ${rest.class ?? ""}`}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
