import type { ButtonHTMLAttributes, JSX } from "preact";
import { Icon, type IconShape } from "./icon.tsx";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** `glass` stands over the course. */
  kind?: "primary" | "plain" | "quiet" | "danger" | "glass";
  icon?: IconShape;
  small?: boolean;
  class?: string;
}

export function Button({ kind = "plain", icon, small, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" {...rest} class={`button ${kind} ${small ? "small" : ""} ${rest.class ?? ""}`}>
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: ButtonProps & { icon: IconShape; label: string }): JSX.Element {
  return (
    <Button kind="quiet" aria-label={label} title={label} {...rest} class={`square ${rest.class ?? ""}`} />
  );
}
