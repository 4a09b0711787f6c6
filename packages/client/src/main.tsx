import { render } from "preact";
import { App } from "./app/app.tsx";
import { language, loadText } from "./text/text.ts";

// Or else zod, once it loads, tries `eval`, and breaches the security policy. `z.config` would load it now.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

void loadText().then(() => {
  document.documentElement.lang = language;
  render(<App />, document.getElementById("app") as HTMLElement);
});
