import { type ActionDescriptor, TussleError } from "../../../bindings/index.js";
import { plain } from "../names.js";

/** The maneuver that a card's attribute names, by its id or its name. `any` is the first. */
export function maneuverCalled(name = "any", maneuvers: ActionDescriptor[]): ActionDescriptor {
  const found =
    maneuvers.find(({ id }) => id === name || name === "any") ??
    maneuvers.find(({ label }) => label === name) ??
    maneuvers.find(({ id, label }) => plain(name) && [id, label].map(plain).includes(plain(name)));
  if (found) return found;
  const known = maneuvers.map(({ id }) => id).join(", ");
  throw new TussleError("bad-value", "maneuver", `There is no maneuver “${name}”. Choose from: ${known}.`);
}
