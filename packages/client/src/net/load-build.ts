/**
 * Replaces this page with the room's page in the given build, so it never resolves. It returns at once if
 * that build was asked for already and the server had only this one: another try would be a loop.
 */
export async function loadBuild(build: string, code: string): Promise<void> {
  const address = new URL(location.href);
  if (address.searchParams.get("build") === build) return;
  address.searchParams.set("room", code);
  address.searchParams.set("build", build);
  location.replace(address);
  await new Promise(() => {});
}
