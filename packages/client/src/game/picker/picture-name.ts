/** The file in `pictures/` that shows the built-in course of this title. */
export function pictureName(title: string): string {
  return `${title.toLowerCase().replace(/\W+/g, "-")}.webp`;
}
