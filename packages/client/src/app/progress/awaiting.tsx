import type { ComponentChildren } from "preact";
import type { Fetched } from "../../net/use-fetched.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";

interface AwaitingProps<Answer> {
  fetched: Fetched<Answer>;
  children(answer: Answer): ComponentChildren;
}

/** What the server has answered, or else why there is nothing to show yet. */
export function Awaiting<Answer>({ fetched, children }: AwaitingProps<Answer>): ComponentChildren {
  const { answer, failure, retry } = fetched;
  if (answer) return children(answer);
  if (failure === undefined) return <p class="muted">{text.loading}</p>;
  if (failure === 404) return <p role="alert">{text.endings.noCourse.join(". ")}</p>;
  return (
    <div class="row wrap" role="alert">
      <p>{text.endings.unreachable[0]}</p>
      <Button small icon="again" onClick={retry}>
        {text.retry}
      </Button>
    </div>
  );
}
