import type { JSX } from "preact";
import { Button } from "./button.tsx";
import "./tabs.css";

interface TabsProps<Key> {
  labels: [Key, string][];
  chosen: Key;
  onChoose(key: NoInfer<Key>): void;
}

export function Tabs<Key extends string | number>({ labels, chosen, onChoose }: TabsProps<Key>): JSX.Element {
  return (
    <div class="tabs">
      {labels.map(([key, label]) => (
        <Button key={key} kind="quiet" small aria-pressed={key === chosen} onClick={() => onChoose(key)}>
          {label}
        </Button>
      ))}
    </div>
  );
}
