import { render } from "preact";
import { App } from "./app/app.tsx";
import { language, loadText } from "./text/text.ts";

void loadText().then(() => {
  document.documentElement.lang = language;
  render(<App />, document.getElementById("app") as HTMLElement);
});
