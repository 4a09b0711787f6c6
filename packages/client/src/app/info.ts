/** Where links for other people start: on the host's own machine, the server's address on the LAN. */
export async function shareBase(): Promise<string> {
  const info = await fetch("info")
    .then((response) => response.json() as Promise<{ lan?: string | null }>)
    .catch(() => undefined);
  return info?.lan ?? new URL(".", location.href).href;
}
