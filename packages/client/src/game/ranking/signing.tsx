import { type ComponentChildren, createContext, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { lazy } from "../../ui/lazy.tsx";

const SignDialog = lazy(async () => (await import("./sign.tsx")).SignDialog);

/** Opens the dialog that signs this round. */
export const OpenSigning = createContext((_round: number): void => {});

/** Holds that dialog apart from the final card, which closes if the host starts another round meanwhile. */
export function Signing({
  session,
  children,
}: {
  session: Session;
  children: ComponentChildren;
}): JSX.Element {
  const [round, setRound] = useState<number>();
  return (
    <OpenSigning.Provider value={setRound}>
      {children}
      {round !== undefined && (
        <SignDialog session={session} round={round} onClose={() => setRound(undefined)} />
      )}
    </OpenSigning.Provider>
  );
}
