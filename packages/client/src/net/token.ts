// The secret that takes a seat again. It lives in sessionStorage, which survives a reload and is not shared
// between tabs, but is copied into a duplicated tab. So a tab asks whether another is using what it finds.
const TOKEN = "oneball.token";
/** Set while a page has the token. A reload clears it; a duplicate or a tab that the system killed finds it. */
const IN_USE = "oneball.tokenInUse";
/** How long the tab that was duplicated has to speak up. */
const ANSWER_MS = 2000;

function newToken(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
}

function isTaken(channel: BroadcastChannel, token: string): Promise<boolean> {
  return new Promise((resolve) => {
    channel.onmessage = ({ data }) => data.mine === token && resolve(true);
    channel.postMessage({ whose: token });
    setTimeout(resolve, ANSWER_MS, false);
  });
}

async function claimToken(): Promise<string> {
  const channel = new BroadcastChannel(TOKEN);
  const found = sessionStorage.getItem(TOKEN);
  const token =
    !found || (sessionStorage.getItem(IN_USE) && (await isTaken(channel, found))) ? newToken() : found;
  channel.onmessage = ({ data }) => data.whose === token && channel.postMessage({ mine: token });
  sessionStorage.setItem(TOKEN, token);
  sessionStorage.setItem(IN_USE, "yes");
  addEventListener("pageshow", () => sessionStorage.setItem(IN_USE, "yes"));
  addEventListener("pagehide", () => sessionStorage.removeItem(IN_USE));
  return token;
}

let claimed: Promise<string> | undefined;

/** Where the browser forbids storage, it lasts until the page is reloaded. */
export function tabToken(): Promise<string> {
  claimed ??= claimToken().catch(newToken);
  return claimed;
}
