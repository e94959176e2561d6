// Finds moments of a game's sample fight in which each of its actions is legal, knowing nothing about the game.

/**
 * By action id: a saved fight whose active creature may take it. The sample is tried as it is, after each action
 * that is open at first, and under each condition. An action that needs more than that is left out.
 */
export function findSituations(tussle, system) {
  const situations = new Map();
  const start = () => tussle.fight({ system: system.id, creatures: system.sample, seed: 1 });
  const openings = [
    undefined,
    ...legalOffers(start()).map(({ maneuver, target }) => ({ maneuver, target })),
    ...system.conditions.map(({ id }) => ({ maneuver: "set-condition", options: { condition: id, on: true } })),
  ];
  for (const opening of openings) {
    const fight = start();
    if (opening) winThrough(fight, fight.act(opening, { dice: "ask" }));
    for (let turn = 0; turn <= system.sample.length; turn++) {
      for (const { maneuver } of legalOffers(fight)) {
        if (!situations.has(maneuver)) situations.set(maneuver, fight.save());
      }
      winThrough(fight, fight.nextTurn({ dice: "ask" }));
    }
    fight.close();
  }
  return situations;
}

function legalOffers(fight) {
  return fight.actions().filter(({ allowed, relevant }) => allowed && relevant);
}

/** Declares every contest won, and takes every default. */
function winThrough(fight, step) {
  if (step.status !== "question") return;
  const { kind, contender, default: usual } = step.question;
  const die = contender ? "won" : "roll";
  winThrough(fight, fight.answer(kind === "roll" ? die : usual));
}
