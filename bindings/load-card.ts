import { askerOf, cardCalls } from "./card-calls.js";
import { startEngine } from "./engine.js";
import { TussleError } from "./error.js";
import type { LoadOptions, Tussle } from "./types/api.js";
import type { CreatureReading } from "./types/creatures.js";

/** Words and perhaps a count, or one word and a number. Then fields without markup, each of which starts in lower case. */
const PLAIN_LINE = /^\p{Lu}[\p{L}'-]*( \d+|( [\p{L}'-]+)*( x\d+)?)(; ?[a-z][A-Za-z\d+\-,()/' ]*)*$/u;

/** As in "Two Orcs". */
const NUMBER_WORD =
  /^(a )?(one|two|pair|couple|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|\w+(teen|ty))\b/i;

/** A call that gives nothing, or is missing, is beyond this engine. */
export type CardEngine = Partial<Omit<Tussle, "readCreatures">> & {
  readCreatures(...details: Parameters<Tussle["readCreatures"]>): CreatureReading | undefined;
};

/** Starts the engine of a one-game script. */
export async function loadCardEngine(options: LoadOptions): Promise<CardEngine> {
  const ask = askerOf(await startEngine(options));
  return {
    ...cardCalls(ask),
    // It has only the strict reader, so it answers only where the loose one would say the same.
    readCreatures(system, text, { strict, ...setting } = {}) {
      const read = () => ask<CreatureReading>({ ...setting, call: "readStatLine", system, text });
      if (strict) return read();
      try {
        const reading = read();
        return readsAlike(String(text), reading) ? reading : undefined;
      } catch (error) {
        if (error instanceof TussleError) return undefined;
        throw error;
      }
    },
  };
}

/** Whether it is as Tussle writes it, or so plain that it could be neither a printed block nor everyday typing. */
function readsAlike(text: string, { creatures: [first], warnings }: CreatureReading): boolean {
  if (!first || warnings.length || first.notes.length) return false;
  // A name that stands alone is looked at for counts and figures.
  if (!/[;\\]/.test(text) && (NUMBER_WORD.test(text) || !PLAIN_LINE.test(text))) return false;
  // Tussle puts a backslash before a name that could be read as more.
  return text === first.line || (PLAIN_LINE.test(text) && !first.line.startsWith("\\"));
}
