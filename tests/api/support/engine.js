import assert from "node:assert/strict";
import { load, TussleError } from "tussle";

export const tussle = await load();

export const system = "niche-d20";

/** MSB +7 against a Physical(Agi) save of +4. */
export const trip = Object.freeze({
  system,
  maneuver: "trip",
  actor: "Brann; bab 4; str 16",
  target: "Wolf; physical 2; agi 14",
});

export function assertClose(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);
}

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The call throws a TussleError whose field and message name `field`, and the engine works afterwards. */
export function assertRejects(call, { field, code, message }) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof TussleError, `not a TussleError: ${error}`);
    assert.match(error.code, /^[a-z]+(-[a-z]+)*$/);
    assert.ok(error.field.split(".").includes(field), `field "${error.field}" does not name ${field}: ${error}`);
    assert.ok(error.message.includes(field), `"${error.message}" does not name ${field}`);
    if (code) assert.equal(error.code, code, error.message);
    if (message) assert.match(error.message, message);
    return true;
  });
  assertClose(tussle.odds(trip).success, 258 / 400);
}
