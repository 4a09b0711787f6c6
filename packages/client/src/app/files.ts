import { navigate } from "../navigation/navigate.ts";
import { text } from "../text/text.ts";
import { toast } from "../ui/toast.tsx";

/** A replay, and saved progress, name their format in the first line. This much allows for any indenting. */
const HEAD_BYTES = 1024;

/** A replay or progress opens on its page. Anything else is taken for a course, whose page says what is wrong with it. */
export async function openFile(file: File): Promise<void> {
  try {
    // Without its zero bytes, ASCII text reads the same in UTF-16.
    const head = (await file.slice(0, HEAD_BYTES).text()).replaceAll("\0", "");
    const isReplay = /\.replay\b/i.test(file.name) || head.includes('"oneball-replay"');
    const isProgress = file.name.startsWith("oneball-progress") || head.includes('"oneball-progress"');
    navigate(isReplay ? "?replay" : isProgress ? "?progress=file" : "?course", { file });
  } catch (error) {
    console.error(error);
    toast(text.front.notOpened);
  }
}

export function openDroppedFiles(): void {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  });
}
