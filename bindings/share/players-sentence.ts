import type { Sentence } from "../types/play.js";

/** Stands for a number while the words are reworked. */
const SLOT = "\0";
/** The owner of a number that is no creature's, such as a cost. */
export const NOBODY = 0;

/**
 * The sentence without its working, and with "?" for each number that is not a shown creature's. The working is a
 * bracket that holds a number. It goes whole, since even its words ("short of", "within") compare the two sides.
 */
export function playersSentence({ id, text, parts }: Sentence, shown: Set<number>, names: string[]): Sentence {
  if (!parts) return { id, text };
  const numbers = parts.filter(({ owner }) => owner !== undefined);
  const words = parts.map((part) => (part.owner === undefined ? part.text.replaceAll(SLOT, "") : SLOT)).join("");
  const isSecret = (owner = NOBODY) => owner !== NOBODY && !shown.has(owner);
  // Beside a hidden creature's number, nobody's is likely what that creature spent.
  const guarded = numbers.some(({ owner }) => isSecret(owner));
  const [opening = "", ...tails] = words.split(SLOT);
  const working = workingIn(words, names);
  let at = 0;
  const outsideWorking = (piece: string) => piece.replace(/./gs, (character) => (working.has(at++) ? "" : character));

  let told = outsideWorking(opening);
  for (const [place, { text: figure, owner }] of numbers.entries()) {
    const stays = outsideWorking(SLOT);
    const tail = outsideWorking(tails[place] ?? "");
    // Degrees measure the gap to the other side's number.
    const open = !(owner === NOBODY ? guarded : isSecret(owner)) && !/^ degree/i.test(tail);
    told += !stays ? tail : open ? figure + tail : `?${plural(tail)}`;
  }
  return { id, text: told };
}

/** The places of all characters in the outermost brackets that hold a number, with the space before each. */
function workingIn(words: string, names: string[]): Set<number> {
  // A bracket in a name is no bracket.
  const scanned = names
    .filter((name) => /[()]/.test(name))
    .sort((a, b) => b.length - a.length)
    .reduce((text, name) => text.replaceAll(name, "x".repeat(name.length)), words);
  const places = new Set<number>();
  const opened: number[] = [];
  for (const { 0: bracket, index } of scanned.matchAll(/ ?\(|\)/g)) {
    if (bracket !== ")") opened.push(index);
    const start = bracket === ")" ? opened.pop() : undefined;
    if (start === undefined || !words.slice(start, index).includes(SLOT)) continue;
    for (let place = start; place <= index; place++) places.add(place);
  }
  return places;
}

/** "? round" would say that it is 1. */
function plural(tail: string): string {
  return tail.replace(/^ (round|degree|time|attack|target|leg|level|point|use|action|reaction|wound)\b/i, "$&s");
}
