import { takeUnseenCrash } from "../../bindings/crash.js";
import { TussleError } from "../../bindings/index.js";
import { capitalised } from "./format.js";

/** Bad input: what is wrong, and the dotted path of the field that holds it. */
export interface Problem {
  field: string;
  message: string;
  /** The message without its place. */
  reason?: string;
  /** The input may be good: what reads it is still being fetched. */
  isPending?: boolean;
  /** The reader may do it anyway. */
  canOverride?: boolean;
}

export type Checked<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

/** Turns the engine's complaint about input into a value. Any other error is a bug, and passes through. */
export function checked<T>(call: () => T): Checked<T> {
  try {
    return { value: call() };
  } catch (error) {
    if (!(error instanceof TussleError)) throw error;
    takeUnseenCrash();
    const { code, field, message, reason } = error;
    return {
      problem: {
        field,
        message,
        reason,
        ...(code === "fetching" && { isPending: true }),
        ...(code === "old-name" && { canOverride: true }),
      },
    };
  }
}

/** As `checked`, for work that takes its time. Absent if `signal` has stopped it. */
export function checkedLater<T>(work: Promise<T>, signal?: AbortSignal): Promise<Checked<T> | undefined> {
  const rethrow = (error: unknown) => () => {
    throw error;
  };
  return work.then(
    (value) => ({ value }),
    (error) => (signal?.aborted ? undefined : checked<T>(rethrow(error))),
  );
}

/** The problem as seen from inside `part`: `actor.str` within `actor` is `str`. Absent if it lies elsewhere. */
export function within(problem: Problem | undefined, part: string | number): Problem | undefined {
  if (!problem || !`${problem.field}.`.startsWith(`${part}.`)) return undefined;
  return { ...problem, field: problem.field.slice(`${part}.`.length) };
}

/** Its message without the field's name, which `TussleError` puts first. */
export function bareCause({ message, reason = message }: Problem): string {
  return reason;
}

/** Its message as a sentence, for beside its own field, where the field's name would be noise. */
export function causeOf(problem: Problem): string {
  return capitalised(bareCause(problem));
}
