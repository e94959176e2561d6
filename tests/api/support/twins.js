// Two fights that differ only in their hidden creatures' numbers, played alike and at random.
import { TussleError } from "tussle";
import { tussle } from "./engine.js";

/** Mulberry32. `below(n)` is 0 to n − 1. */
export function randomness(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Hidden, with a secret note and with other numbers in about half of its stats. */
function disguised(system, line, random) {
  let creature = tussle.readCreature(system.id, `${line}; hidden; secret ${random.below(1e6)}`);
  for (const field of system.stats) {
    const { key } = field;
    const other = otherValue(field, creature.stats[key] ?? field.default, random);
    if (other === undefined || random.below(2)) continue;
    const { name, notes, stats } = creature;
    creature =
      unlessRefused(() => tussle.readCreature(system.id, { name, notes, stats: { ...stats, [key]: other } })) ??
      creature;
  }
  return creature.line;
}

function otherValue({ key, kind, options }, value, { below }) {
  if (kind === "number") return Number(value ?? 5) + below(3);
  if (kind !== "choice") return value?.replace?.(/\d+/, (digits) => Number(digits) + below(3));
  return key === "side" ? undefined : options[options.findIndex(({ id }) => id === value) + 1]?.id;
}

function unlessRefused(call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof TussleError)) throw error;
    return undefined;
  }
}

/** What the players watch happen, whatever the game master keeps back. */
function inPlainSight(fight) {
  const { result, creatures, relations, active, round } = fight.view();
  const isShown = (id) => creatures.some((creature) => creature.id === id && !creature.hidden);
  const wording = ({ id, text, parts = [{ text }] }) => {
    const marked = parts.map((part) =>
      part.owner === undefined ? part.text : isShown(part.owner) || !part.owner ? `#${part.text}` : "#",
    );
    // A bracket gives the working, a plural a number, and degrees the gap to one.
    return [id, marked.join("").replace(/\(.*#.*\)|#\d+ degrees?|s\b/gi, "")];
  };
  return JSON.stringify([
    [active, round, relations, result?.success, result?.contested, result?.marks],
    result && [result.headline, ...result.notes].filter(({ id }) => id !== "warning").map(wording),
    result?.rolls.filter(({ owner }) => isShown(owner)).map(({ label, dice }) => [label, dice]),
    creatures.map(({ name, hidden, conditions, wounds, meters, initiative }) =>
      hidden ? [name, conditions.map(({ id }) => id)] : [name, conditions, wounds, meters, initiative],
    ),
  ]);
}

/** A step that can be taken in either twin, with the same dice. */
function randomStep(system, view, random) {
  const { below, pick } = random;
  const [actor, ...others] = view.creatures.map(({ id }) => id).sort(() => below(3) - 1);
  const tie = below(2) ? pick(view.relations) : undefined;
  const roles = tie
    ? pick([
        [tie.from, tie.to],
        [tie.to, tie.from],
      ])
    : [actor, others[0]];
  const action = pick(below(3) ? system.maneuvers : system.actions);
  const command = {
    maneuver: action.id,
    actor: roles[0],
    target: action.targets === "none" ? undefined : roles[1],
    override: true,
  };
  const options = { dice: "ask", routine: "default" };
  const start = pick([
    ...Array(14).fill((fight) => fight.act(command, options)),
    ...Array(5).fill((fight) => fight.nextTurn(options)),
    (fight) => fight.rollInitiative({}, options),
  ]);
  const seed = below(1e9);
  return (fight) => {
    const dice = randomness(seed);
    let step = unlessRefused(() => start(fight));
    while (step?.status === "question") {
      const { kind, sides, options: choices, default: usual } = step.question;
      step = fight.answer(kind === "roll" ? 1 + dice.below(sides) : (dice.pick(choices ?? [])?.id ?? usual));
    }
    fight.cancel();
    return step?.status === "done";
  };
}

/** Every second creature of the game's sample is hidden. A step that looks different in the two is undone. */
export function playTwins(system, seed, tries) {
  const random = randomness(seed);
  const start = (twin) => {
    const creatures = system.sample.map((line, place) =>
      (place + seed) % 2 ? disguised(system, line.replace(/ x\d+/, ""), random) : line,
    );
    return tussle.fight({ system: system.id, creatures, seed: seed + twin });
  };
  let twins;
  do twins = [start(1), start(2)];
  while (inPlainSight(twins[0]) !== inPlainSight(twins[1]));
  for (let i = 0; i < tries; i++) {
    const done = twins.map(randomStep(system, twins[0].view(), random));
    if (done.every(Boolean) && inPlainSight(twins[0]) === inPlainSight(twins[1])) continue;
    for (const [place, fight] of twins.entries()) if (done[place]) fight.undo();
  }
  return twins;
}
