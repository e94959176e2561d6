/** An expected way to fail, whose message says all that the user needs. */
export class Failure extends Error {}

/** @param {unknown} error */
export function report(error) {
  console.error(error instanceof Failure ? `\n${error.message}` : error);
  process.exitCode = 1;
}
