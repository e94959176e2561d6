import type { Listing } from "../../../bindings/index.js";

interface Indexed {
  listing: Listing;
  name: string;
  facts: string;
  everything: string;
}

/** Built once for each state of a shelf. */
const indexes = new WeakMap<Listing[], Indexed[]>();

/** Those that hold every word of the query: first by name, then by their chief facts, then anywhere in their text. */
export function search(listings: Listing[], query: string): Listing[] {
  const words = plain(query).split(" ").filter(Boolean);
  if (!words.length) return listings;
  const index = indexes.get(listings) ?? listings.map(indexed);
  indexes.set(listings, index);
  const phrase = words.join(" ");
  const holds = (text: string) => words.every((word) => text.includes(word));
  const rank = ({ name, facts }: Indexed) => (holds(name) ? 0 : facts.includes(phrase) ? 1 : holds(facts) ? 2 : 3);
  return index
    .filter(({ everything }) => holds(everything))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ listing }) => listing);
}

function indexed(listing: Listing): Indexed {
  const { entry, summary } = listing;
  const facts = plain(`${entry.name} ${summary}`);
  const texts = Object.values(entry).filter((value) => typeof value === "string");
  return { listing, name: plain(entry.name), facts, everything: `${facts} ${plain(texts.join(" "))}` };
}

/** Without case, accents or apostrophes, which phones and books each write their own way. */
function plain(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}'’‘]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");
}
