// Finds moments of a game's sample fight in which each of its actions is legal, knowing nothing about the game.

/**
 * By action id: a saved fight whose active creature may take it. The sample is tried as it is, under each condition,
 * and after each action as soon as that is found, so that one which opens the way to another is followed up.
 * An action that needs more than that is left out.
 */
export function findSituations(tussle, system) {
  const situations = new Map();
  const saved = tussle.fight({ system: system.id, creatures: system.sample, seed: 1 }).save();
  const openings = [
    { saved },
    ...system.conditions.map(({ id }) => ({
      saved,
      command: { maneuver: "set-condition", options: { condition: id, on: true } },
    })),
  ];
  for (const opening of openings) {
    const fight = tussle.open(opening.saved);
    if (opening.command) winThrough(fight, fight.act(opening.command, { dice: "ask" }));
    for (let turn = 0; turn <= system.sample.length; turn++) {
      for (const { maneuver, target, allowed, relevant } of fight.actions()) {
        if (!allowed || !relevant || situations.has(maneuver)) continue;
        situations.set(maneuver, fight.save());
        openings.push({ saved: fight.save(), command: { maneuver, target } });
      }
      winThrough(fight, fight.nextTurn({ dice: "ask" }));
    }
    fight.close();
  }
  return situations;
}

/** Declares every contest won, and takes every default. */
function winThrough(fight, step) {
  if (step.status !== "question") return;
  const { kind, contender, default: usual } = step.question;
  const die = contender ? "won" : "roll";
  winThrough(fight, fight.answer(kind === "roll" ? die : usual));
}
