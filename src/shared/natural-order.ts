const PADDED_DIGITS = 20;

const sortKey = (name: string): string =>
  name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(PADDED_DIGITS, '0'));

/** `2` before `10`. Unlike a collator's, the order does not depend on the platform, so neither does a package. */
export function sortNaturally<Item>(items: Iterable<Item>, nameOf: (item: Item) => string): Item[] {
  return Array.from(items, (item) => ({ item, key: `${sortKey(nameOf(item))}\0${nameOf(item)}` }))
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key))
    .map(({ item }) => item);
}
