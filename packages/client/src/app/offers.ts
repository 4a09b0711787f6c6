/** A course that the server offers. */
export interface Offer {
  id: string;
  title: string;
  holes: number;
  par: number;
}

export async function fetchJson<Answer>(path: string): Promise<Answer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`GET ${path}: ${response.status}`);
  return response.json();
}

export function fetchOffers(): Promise<Offer[]> {
  return fetchJson("courses");
}
