export interface Page {
  limit: number;
  /** How many to skip, for the next page of the same request. */
  offset?: number;
}

export interface Paged<Item> {
  items: Item[];
  hasMore: boolean;
}

/** Takes no more from `all` than it has to. */
export function pageOf<Item>(all: Iterable<Item>, { limit, offset = 0 }: Page): Paged<Item> {
  const taken: Item[] = [];
  for (const item of all) if (taken.push(item) > offset + limit) break;
  return { items: taken.slice(offset, offset + limit), hasMore: taken.length > offset + limit };
}
