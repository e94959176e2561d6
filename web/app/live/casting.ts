// How the players' characters come into the game master's fight and roster.
import { type CreatureView, type Library, type Step, TussleError } from "../../../bindings/index.js";
import type { Character, LiveSeat, LiveTable } from "../../../bindings/types/live.js";
import { neededBy } from "../../widget/library/bearing.js";
import { checked } from "../../widget/problem.js";
import { sided } from "../../widget/sides.js";
import { isSample } from "../../widget/table/sample.js";
import type { App } from "../app.js";
import { equip } from "../campaigns/fight-rules.js";
import type { KeptFight } from "../kept/kept-fight.js";

export function creatureNamed(creatures: CreatureView[], name: string): CreatureView | undefined {
  return creatures.find((creature) => creature.name.toLowerCase() === name.toLowerCase());
}

/** Adds it to the fight, or puts it in the place of its namesake in the party. Gives its id, or throws. */
export function takeCharacter(app: App, { fight }: KeptFight, { system, line: sent, library }: Character): number {
  const line = app.campaigns.renamedIn(system, sent);
  const { creatures, question } = fight.view({ logSize: 1 });
  const { name } = app.tussle.readCreature(system, line);
  const namesake = creatureNamed(creatures, name);
  if (question) refuse("A question is waiting. Answer it first.");
  if (namesake && namesake.side !== "party") refuse(`This fight has another ${name}. Rename that one first.`);
  app.campaigns.adopt(system, library as Library | undefined);
  equip(app.campaigns, fight, line);
  const [entering, options] = [sided(line, "party"), { routine: "default" } as const];
  insist(namesake ? fight.edit(namesake.id, entering, options) : fight.add(entering, options));
  return (creatureNamed(fight.view({ logSize: 1 }).creatures, name) as CreatureView).id;
}

/** So that they can follow their players into the next fight. */
export function keepInRoster({ roles }: App, kept: KeptFight, ids: number[]): void {
  for (const creature of kept.fight.view({ logSize: 1 }).creatures) {
    const isNew = ids.includes(creature.id) && creature.side === "party" && !roles.playedBy(kept, creature);
    if (isNew) checked(() => roles.recruit(kept, creature));
  }
}

/** The roster's characters that a seat would play if they were in the fight. */
export function leftBehind({ roster }: App, kept: KeptFight, seat: LiveSeat) {
  return seat.missing.flatMap((name) => roster.namesakesOf(kept.item.value.system, name).slice(0, 1));
}

/** Those of the players who are here. One that cannot enter stays on offer beside its seat. */
export function bringAlong(app: App, { table, kept }: { table: LiveTable; kept: KeptFight }): void {
  const characters = table.seats.flatMap((seat) => (seat.here ? leftBehind(app, kept, seat) : []));
  for (const character of new Set(characters)) checked(() => app.roles.enter(kept, character));
}

/** Ties the next fight's party to the last fight's characters of the same names. Gives one that differs from its own. */
export function doubtfulNamesake({ roles }: App, from: KeptFight, to: KeptFight): CreatureView | undefined {
  const [last, next] = [from.fight.view({ logSize: 1 }), to.fight.view({ logSize: 1 })];
  for (const creature of last.system === next.system ? next.creatures : []) {
    const namesake = creature.side === "party" && creatureNamed(last.creatures, creature.name);
    if (namesake && roles.playedBy(from, namesake) && !roles.playedBy(to, creature)) roles.recruit(to, creature);
  }
  return roles.disputes(to, next)[0]?.[0];
}

/** The rest of the last fight's party, whoever plays them. Those of a sample are nobody's party. */
export function bringParty(app: App, from: KeptFight, to: KeptFight): void {
  const { system, creatures } = from.fight.view({ logSize: 1 });
  const game = app.game(system);
  if (system !== to.item.value.system || isSample(game, creatures)) return;
  for (const creature of creatures) {
    const { name, side, line } = creature;
    if (side !== "party" || creatureNamed(to.fight.view({ logSize: 1 }).creatures, name)) continue;
    const character = app.roles.playedBy(from, creature);
    const library = neededBy(game, line, from.fight.library());
    checked(() => (character ? app.roles.enter(to, character) : takeCharacter(app, to, { system, line, library })));
  }
}

export function insist(step: Step): void {
  if (step.status === "refused") refuse(step.reason);
}

function refuse(reason: string): never {
  throw new TussleError("bad-value", "character", reason);
}
