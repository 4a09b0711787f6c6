import type { ComponentProps, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

/** Asks for a JSON file. */
export function FileButton({
  onPick,
  ...rest
}: ComponentProps<typeof Button> & { onPick(file: File): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function picked({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) onPick(file);
    // So that the same file can be picked again.
    currentTarget.value = "";
  }

  return (
    <>
      <Button icon="file" {...rest} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept=".json" hidden onChange={picked} />
    </>
  );
}
