import { render } from "preact";
import { App } from "./app/app.tsx";
import { loadText } from "./text/text.ts";

void loadText().then(() => render(<App />, document.getElementById("app") as HTMLElement));
