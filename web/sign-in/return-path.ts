/** Where to go after signing in: the page that was asked for, but only ever one of this app's. */
export function returnAddress(next: string | null, base: string): string {
  if (!next?.startsWith("/")) return base;
  const { href } = new URL(`.${next}`, base);
  return href.startsWith(base) ? href : base;
}
