// Makes every call of the package in a game, and goes out of its way to meet each member of each reply.
import { TussleError } from "tussle";

const MOST = { none: 0, one: 1, several: 2 };

export function tour(tussle, system) {
  tussle.system(system.id);
  tourDice(tussle);
  tourCreatures(tussle, system);
  for (const maneuver of tussle.maneuvers(system.id)) tourManeuver(tussle, system, maneuver);
  for (const shelf of system.shelves) tourShelf(tussle, system, shelf);
  for (const goal of system.goals) tourGoal(tussle, system, goal);
  tourBeset(tussle, system);
  tourRound(tussle, system);
  tourActions(tussle.fight({ system: system.id, creatures: system.sample, seed: 1 }), ({ targets }) => MOST[targets]);
  tourActions(
    tussle.fight({ system: system.id, creatures: ["Brann", "Wolf"], seed: 1 }),
    (action) => action.fewestTargets,
  );
  tourKeeping(tussle, system);
  tourSeat(tussle, system);
}

function tourDice(tussle) {
  tussle.distribution("2d6");
  tussle.roll("4d6kh3", { seed: 1 });
}

function tourCreatures(tussle, { id, sample }) {
  const { creatures } = tussle.readCreatures(id, [...sample, "Odd; hp many", "Odder; wings 2"].join("\n"), {
    skipBad: true,
  });
  tussle.readCreature(id, creatures[0]);
  tussle.upgradeLine(id, creatures[0].line);
  tussle.readRulings(id, {});
  tussle.readCreatures(id, tussle.writeCreatures(id, creatures));
}

function tourManeuver(tussle, system, { id, example }) {
  const attempt = { system: system.id, maneuver: id, ...example };
  const condition = system.conditions.find((each) => /unconscious|stunned/.test(each.id))?.id;
  const senseless = { ...attempt, actor: example.actor.map((line) => `${line}; conditions ${condition}`) };
  const houseRuled = { ...attempt, rulings: houseRules(system) };
  const unarmed = { ...attempt, actor: "Novice", target: example.target.map((line) => line.split(";")[0]) };
  unlessBad(() => tussle.remedy(unarmed));
  for (const each of [attempt, senseless, { ...senseless, override: true }, houseRuled]) {
    unlessBad(() => {
      tussle.odds(each);
      tussle.stakes(each);
      tussle.resolve(each, { seed: 1 });
      for (const dice of [undefined, "ask"]) tussle.play(each, { seed: 2, dice });
    });
  }
  const vary = [`ruling ${system.rulings[0].key}`, "actor hp 1..2"];
  for (const { maneuver, ...rest } of [attempt, senseless]) {
    for (const axes of [1, 2])
      unlessBad(() => tussle.compare({ ...rest, maneuvers: maneuver, vary: vary.slice(0, axes) }));
  }
}

/** Every switch that can be thrown. */
function houseRules({ rulings }) {
  const other = ({ kind, options, default: usual }) =>
    kind === "flag" ? !usual : options?.find(({ id }) => id !== usual)?.id;
  return Object.fromEntries(rulings.map((ruling) => [ruling.key, other(ruling)]));
}

function tourShelf(tussle, { id, sample }, { key, fixed }) {
  const [listing] = tussle.shelf(id, key);
  const entry = { ...listing?.entry, name: fixed ? listing.entry.name : "Made up" };
  const library = unlessBad(() => tussle.readLibrary(id, { [key]: [tussle.readEntry(id, key, entry).entry] })) ?? {};
  tussle.readManeuvers(id, tussle.writeManeuvers(id, library, "json"));
  const fight = tussle.fight({ system: id, creatures: sample, seed: 1 });
  fight.editLibrary({ put: library });
  fight.library();
  fight.shelf(key, fight.view().activeId);
  fight.close();
}

/** Follows the plan's advice for both sides, and wins every contest. */
function tourGoal(tussle, { id }, goal) {
  tussle.plan({ system: id, actor: "Brann", target: "Wolf", goal: goal.id, rounds: 1 });
  const fight = tussle.fight({ system: id, creatures: ["Brann", "Wolf"], seed: 1 });
  const request = { goal: goal.id, actor: "Brann", target: "Wolf", rounds: 2 };
  for (let move = 0; move < 8; move++) {
    const { next, counter } = unlessBad(() => fight.plan(request)) ?? {};
    let step = follow(fight, next ?? counter);
    while (step.question?.kind === "roll") step = fight.answer(winning(step.question));
    look(fight);
  }
  fight.close();
}

/** Two rounds by side initiative, with an effect and a counter. */
function tourRound(tussle, { id }) {
  const fight = tussle.fight({
    system: id,
    creatures: ["Brann; counters Arrows (3)"],
    library: { effects: ["Bless"] },
    seed: 1,
  });
  fight.describe("bless");
  fight.rollInitiative({ by: "side" });
  fight.nextTurn();
  fight.view();
  fight.close();
}

/** With several effects to get rid of, advice has to say which. */
function tourBeset(tussle, { id, maneuvers }) {
  const fight = tussle.fight({ system: id, creatures: ["Brann", "Wolf"], seed: 1 });
  for (const { id: maneuver } of maneuvers.filter(({ targets }) => targets !== "none")) {
    const command = { maneuver, actor: "Wolf", target: "Brann", override: true };
    answerAll(fight, fight.act(command, { dice: "ask" }), winning);
    for (const { id: goal, targetIds } of fight.goals()) fight.plan({ goal, target: targetIds[0], rounds: 1 });
  }
  fight.close();
}

function follow(fight, { command, answer = fight.view().question?.default } = {}) {
  if (command) return fight.act(command, { dice: "ask" });
  return answer === undefined ? fight.nextTurn({ dice: "ask" }) : fight.answer(answer);
}

/** Each action from the start of the fight, against so many targets. */
function tourActions(fight, countFor) {
  for (const { maneuver } of fight.actions()) {
    const count = countFor(fight.describe(maneuver));
    const target = count
      ? fight
          .targets({ maneuver })
          .slice(0, count)
          .map(({ targetId }) => targetId)
      : [];
    unlessBad(() => {
      fight.odds({ maneuver, target });
      fight.act({ maneuver, target, actor: fight.view().creatures.at(-1).id });
      while (fight.undo());
      answerAll(fight, fight.act({ maneuver, target, override: true }, { dice: "ask" }), winning);
      answerAll(fight, fight.nextTurn(), winning);
      look(fight);
    });
    while (fight.undo());
  }
  fight.close();
}

function tourKeeping(tussle, system) {
  const fight = tussle.fight({ system: system.id, creatures: ["Brann; hp 9", "Wolf"], seed: 1 });
  fight.onChange(() => {});
  const [{ id: maneuver }] = system.maneuvers.filter(({ targets }) => targets === "one");
  let step = fight.act({ maneuver, target: "Wolf", override: true }, { dice: "ask", routine: "default" });
  step = fight.answer(step.question.default ?? 1);
  if (step.question) step = fight.back();
  step = answerAll(fight, step, (question) => question.default ?? { total: 12 });
  const [choice] = step.result?.choices ?? [];
  if (choice) unlessBad(() => fight.revise(choice.key, choice.value));
  for (const change of [
    () => fight.add("Imp"),
    () => fight.edit("Imp", "Imp; hp 3"),
    () => fight.rollInitiative({ counts: { Brann: 30, Wolf: 20, Imp: 10 } }),
    () => fight.delay("Wolf"),
    () => fight.setTurn("Imp"),
    () => fight.remove("Imp"),
    () => fight.setRulings(houseRules(system)),
  ]) {
    fight.cancel();
    change();
    look(fight);
  }
  fight.undo();
  fight.redo();
  fight.saveWithin(fight.savedSize());
  fight.oldestHistory();
  fight.dropOldestHistory();
  fight.journal();
  tussle.open(fight.save()).close();
  fight.close();
}

/** The first creature's player tries each action on the second, with the game master answering the rest. */
function tourSeat(tussle, system) {
  const fight = tussle.fight({ system: system.id, creatures: system.sample, seed: 1 });
  const seat = fight.seat({ creatures: [1] });
  seat.library();
  for (const { maneuver } of seat.actions()) {
    const command = { maneuver, target: fight.describe(maneuver).targets === "none" ? undefined : 2 };
    seat.describe(maneuver);
    seat.targets(command);
    seat.odds(command);
    fight.seat({ creatures: [1], showOdds: true }).odds(command);
    let step = seat.act(command, { dice: "ask" });
    for (let answers = 0; step.question && answers < 12; answers++) {
      const { question } = seat.view();
      if (question.kind === "waiting") step = fight.answer(fight.view().question.default);
      else step = seat.answer(question.default ?? question.sides);
    }
    if (step.status === "done") seat.entry(seat.view().logLast);
    tussle.open(fight.playersCopy()).view();
    while (fight.undo());
  }
  seat.nextTurn();
  seat.undo();
  fight.close();
}

/** It gives up after a while, since a rule may ask again for as long as the answers are the same. */
function answerAll(fight, firstStep, answerTo) {
  let step = firstStep;
  for (let answers = 0; step.question && answers < 12; answers++) {
    fight.view();
    step = fight.answer(answerTo(step.question), { override: true });
  }
  fight.cancel();
  fight.view();
  return step;
}

function look(fight) {
  const { logLast, question } = fight.view();
  if (logLast) fight.entry(logLast);
  fight.goals();
  if (!question) fight.turn();
}

function winning({ kind, contender, default: usual }) {
  return kind !== "roll" ? usual : contender ? "won" : "roll";
}

/** Not every game takes every input. */
function unlessBad(call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof TussleError) || error.code === "internal") throw error;
    return undefined;
  }
}
