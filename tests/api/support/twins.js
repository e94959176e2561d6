// Two fights that differ only in their foes' numbers, played alike and at random. All that the players are given must be
// the same in both, unless the table saw something else happen.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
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

/** The same for the same words, so that the twins get the same answers in whatever order they ask. */
function hashOf(...words) {
  const sum = [...words.join()].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return randomness(sum).below(2 ** 30);
}

function unlessBad(call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof TussleError) || error.code === "internal") throw error;
    return { error: error.message };
  }
}

const IN_PLAIN_SIGHT = ["side", "hidden", "open", "conditions"];

/** With a note of its own, and another value in about a third of its stats. */
function disguised(system, line, random) {
  let creature = tussle.readCreature(system.id, `${line}; secret ${random.below(1e6)}`);
  for (const field of system.stats.filter(({ key }) => !IN_PLAIN_SIGHT.includes(key))) {
    const { name, notes, stats } = creature;
    const other = otherValue(field, stats[field.key] ?? field.default, random);
    if (other === undefined || random.below(3)) continue;
    const changed = { name, notes, stats: { ...stats, [field.key]: other } };
    const read = unlessBad(() => tussle.readCreature(system.id, changed));
    if (!read.error) creature = read;
  }
  return creature.line;
}

function otherValue({ key, kind, options }, value, { below, pick }) {
  if (key === "modifiers") return `Charm ${below(99)} (+${1 + below(2)})`;
  if (key === "counters") return `Potions ${below(9)} (${1 + below(3)})`;
  if (kind === "number") return Number(value ?? 3) + below(3);
  if (kind === "flag") return !value;
  if (kind === "choice") return options[options.findIndex(({ id }) => id === value) + 1]?.id;
  if (kind === "choices") return [pick(options).id];
  if (kind === "entries")
    return value?.map?.((entry) => (entry.damage ? { ...entry, damage: `1d6+${below(3)}` } : entry));
  return value?.replace?.(/\d+/, (digits) => Number(digits) + below(3));
}

/** What anyone can tell by looking, from the game master's view. */
function scene({ round, activeId, relations, creatures }) {
  const looks = ({ id, secret, health, out, conditions, wounds, meters, initiative }) =>
    secret ? [id, health, out, conditions.map((each) => each.id)] : [id, conditions, wounds, meters, initiative];
  return [round, activeId, relations, creatures.map(looks)];
}

/** The verdict, whose dice fell, the damage and how far anything moved. No other word or number of it. */
function deed({ status, rule, error, result }, before, after) {
  if (!result) return [status, rule, error];
  const harm = ({ wounds, meters }) => [wounds, meters.find(({ id }) => id === "nonlethal")?.value ?? 0];
  const harmBefore = new Map(before.creatures.map((creature) => [creature.id, harm(creature)]));
  return [
    [result.success, result.contested, result.headline.id],
    result.rolls.map(({ owner, label, total }) => [owner, /damage/i.test(label) && total]),
    after.creatures.map((creature) => harm(creature).map((now, kind) => now - harmBefore.get(creature.id)[kind])),
    [result.headline, ...result.notes].flatMap(({ id, text }) =>
      id === "charge" ? [] : (text.match(/\d+ ft/g) ?? []),
    ),
  ];
}

/** The serial counts the game master's own answers, which a foe's numbers can make more or fewer. */
function withoutSerial({ serial: _, ...view }) {
  return view;
}

class Twin {
  constructor(fight, seatAt) {
    this.fight = fight;
    this.party = fight.view().creatures.flatMap(({ id, secret }) => (secret ? [] : id));
    this.player = seatAt(fight, { creatures: this.party, gameMaster: { dice: "ask", routine: "default" } });
    this.watcher = seatAt(fight, {});
  }

  /** Gives what the table saw happen, and all that the players were given meanwhile. */
  play({ start, seed }) {
    const { fight, player, watcher, party } = this;
    const before = fight.view();
    const asked = [];
    const given = [];
    const last = unlessBad(() => {
      let step = start(this, given);
      while (step.status === "question") {
        const { question } = fight.view();
        const isPlayers = party.includes(question.owner);
        const turn = isPlayers ? question.key : question.who;
        if (asked.at(-1) !== turn) {
          asked.push(turn);
          given.push(withoutSerial(player.view({ logSize: 1 })), withoutSerial(watcher.view({ logSize: 1 })));
        }
        const answer = answerTo(isPlayers ? player.view().question : question, seed);
        step = (isPlayers ? player : fight).answer(answer);
      }
      return step;
    });
    if (last.status !== "done") fight.cancel();
    const after = fight.view();
    if (last.status === "done") given.push(player.entry(after.logLast), withoutSerial(watcher.view({ logSize: 1 })));
    const told = last.status === "done" ? { result: after.result } : last;
    return { done: last.status === "done", witnessed: [asked, deed(told, before, after), scene(after)], given };
  }

  lookAhead(command) {
    const { player } = this;
    const looks = [
      () => player.actions(command.actor),
      () => player.targets(command),
      () => player.odds(command),
      player.library,
    ];
    return [withoutSerial(player.view({ logSize: 3 })), ...looks.map(unlessBad)];
  }
}

function answerTo({ kind, key, sides, options, default: usual }, seed) {
  if (kind === "roll") return 1 + (hashOf(seed, key) % sides);
  if (kind === "number") return usual;
  return options.map(({ id }) => id).sort((a, b) => hashOf(seed, key, a) - hashOf(seed, key, b))[0];
}

/** Effects for anyone, and one of the foes' whose numbers differ between the twins. */
function libraryOf({ shelves, sample }, place) {
  const [save] = shelves.find(({ key }) => key === "effects").fields.find(({ key }) => key === "save").options;
  const foes = sample.filter((line) => line.includes("side foe")).map((line) => line.replace(/( x\d+)?;.*/, ""));
  return {
    effects: [
      `Blast; save ${save.id}; damage 1d4; half; condition Singed; rounds 2; grants -1`,
      "Cure; heal 1d4",
      `Curse; of ${foes}; save ${save.id}; difficulty ${4 + place}; condition Cursed; text Secret ${place}`,
    ],
  };
}

/** Between two who are tied, half of the time. */
function randomCommand(system, view, actor, { below, pick }) {
  const action = pick(below(3) ? system.maneuvers : system.actions);
  const tied = view.relations.flatMap(({ fromId, toId }) => (fromId === actor ? toId : toId === actor ? fromId : []));
  const others = view.creatures.flatMap(({ id }) => (id === actor ? [] : id)).sort(() => below(3) - 1);
  const target =
    tied.length && below(2) ? pick(tied) : others.slice(0, action.targets === "several" ? 1 + below(2) : 1);
  return { maneuver: action.id, actor, target: action.targets === "none" ? undefined : target };
}

function randomStep(system, view, party, random) {
  const options = { dice: "ask", routine: random.below(2) ? "ask" : "default" };
  const command = randomCommand(system, view, random.pick(view.creatures).id, random);
  // A character who is let use it is told its numbers.
  if (command.maneuver === "curse" && party.includes(command.actor)) command.maneuver = "blast";
  const own = party.includes(view.activeId) && randomCommand(system, view, view.activeId, random);
  const byPlayer = ({ player }, given) => given[given.push(player.act(own, options)) - 1];
  const start = random.pick([
    ...Array(11).fill(({ fight }) => fight.act({ ...command, override: true }, options)),
    ...Array(own ? 5 : 0).fill(byPlayer),
    ...Array(4).fill(({ fight }) => fight.nextTurn(options)),
    ({ fight }) => fight.rollInitiative({}, options),
  ]);
  return { start, seed: random.below(1e9) };
}

/**
 * Throws at the first thing that tells the twins apart. A step that the table saw go differently is undone in both.
 * `seatAt(fight, setup)` makes the seats. Gives the twins' fights, and how many contests were compared.
 */
export function playTwins(game, seed, steps, seatAt = (fight, setup) => fight.seat(setup)) {
  const random = randomness(seed);
  const system = { ...game, maneuvers: tussle.maneuvers(game.id, { library: libraryOf(game, 0) }) };
  const start = (place) => {
    const creatures = system.sample.map((line) =>
      line.includes("side foe") ? disguised(system, line.replace(/ x\d+/, ""), random) : line,
    );
    return tussle.fight({ system: system.id, creatures, library: libraryOf(game, place), seed: 2 * seed + place });
  };
  let fights;
  do fights = [start(0), start(1)];
  while (JSON.stringify(scene(fights[0].view())) !== JSON.stringify(scene(fights[1].view())));
  const twins = fights.map((fight) => new Twin(fight, seatAt));
  const [{ party }] = twins;

  let contests = 0;
  for (let count = 0; count < steps; count++) {
    const view = fights[0].view();
    const where = `${system.id}, seed ${seed}, step ${count}`;
    const wish = randomCommand(system, view, random.pick(party), random);
    if (count % 3 === 0) assertAlike(...twins.map((twin) => twin.lookAhead(wish)), where);

    const step = randomStep(system, view, party, random);
    const [one, other] = twins.map((twin) => twin.play(step));
    if (JSON.stringify(one.witnessed) === JSON.stringify(other.witnessed)) {
      assertAlike(one.given, other.given, where);
      contests += Number(one.done && fights[0].view().result.contested);
    } else {
      for (const [place, { done }] of [one, other].entries()) if (done) fights[place].undo();
    }
  }
  return { fights, contests };
}

function assertAlike(one, other, where) {
  if (isDeepStrictEqual(one, other)) return;
  const isBranch = (value) => value && typeof value === "object";
  const keys = isBranch(one) && isBranch(other) ? Object.keys({ ...one, ...other }) : [];
  for (const key of keys) assertAlike(one[key], other[key], `${where}/${key}`);
  assert.fail(`A leak in ${where}: ${JSON.stringify(one)} against ${JSON.stringify(other)}`);
}
