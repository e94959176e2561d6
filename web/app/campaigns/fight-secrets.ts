// A published campaign lacks what only its hidden creatures have, so it must hear of what one gains in a fight.
import { nameOf } from "../../../bindings/campaign/names.js";
import { isOn } from "../../../bindings/campaign/renames.js";
import { namesUser, usersOf } from "../../../bindings/campaign/users.js";
import {
  type Creature,
  type CreatureView,
  campaignForPlayers,
  type Entry,
  type FightView,
} from "../../../bindings/index.js";
import { campaignKey, nameKey } from "../../../bindings/names.js";
import { filtered, isEmpty, knownNames } from "../../widget/library/shelves.js";
import { partition } from "../../widget/lists.js";
import { kindOf } from "../../widget/names.js";
import type { Campaigns } from "./campaigns.js";

/** It changes whenever one of the fight's villains may have gained an entry. */
export function secretsStamp({ creatures, libraryStamp }: FightView): string {
  const villains = creatures.filter(isVillain).map((villain) => [villain.name, knownNames(villain, "maneuvers")]);
  return JSON.stringify([villains.length && libraryStamp, villains]);
}

/** Tells the campaign of each villain that has an entry which is yet to be published, and which nobody in sight has learnt. */
export function keepSecrets(campaigns: Campaigns, { system, creatures }: FightView): void {
  if (!creatures.some(isVillain)) return;
  const item = campaigns.inUse(system);
  const published = [
    campaigns.version(item, "shared"),
    item.value.address ? campaigns.version(item, "seen") : undefined,
  ];
  const today = ({ line }: CreatureView) => campaigns.tussle.readCreature(system, campaigns.renamedIn(system, line));
  const [villains = [], others = []] = partition(creatures, isVillain).map((group) => group.map(today));
  for (const villain of villains) {
    const secrets = filtered(
      campaignForPlayers(campaigns.tussle, campaigns.home(system)).library,
      (entry, shelf) =>
        (knows(villain, entry) || usersOf(entry).some((user) => namesUser(user, villain.name))) &&
        !others.some((other) => knows(other, entry)) &&
        !published.some((file) => file && isOn(file.library, shelf, entry.name)),
    );
    if (!isEmpty(secrets))
      enlist(
        campaigns,
        system,
        villain,
        secrets.maneuvers?.filter((entry) => knows(villain, entry)),
      );
  }
}

/** The villain joins the campaign's creatures. If it is among them already, it learns there what it has `learnt`. */
function enlist(campaigns: Campaigns, system: string, villain: Creature, learnt: Entry[] = []): void {
  const [{ tussle }, { creatures }] = [campaigns, campaigns.home(system)];
  const lineCalled = (name: string) => creatures.find((line) => campaignKey(nameOf(line)) === campaignKey(name));
  const line = lineCalled(villain.name) ?? lineCalled(kindOf(villain.name));
  const own = line ? tussle.readCreature(system, line) : { ...villain, name: kindOf(villain.name) };
  const news = learnt.filter((entry) => !knows(own, entry));
  if (line && !(own.stats.hidden && news.length)) return;
  const maneuvers = [...knownNames(own, "maneuvers"), ...news.map(({ name }) => name)].map((name) => ({ name }));
  const stats = news.length ? { ...own.stats, maneuvers } : own.stats;
  const { line: fresh } = tussle.readCreature(system, { name: own.name, notes: own.notes, stats });
  campaigns.amend(system, {
    creatures: line ? creatures.map((each) => (each === line ? fresh : each)) : [...creatures, fresh],
  });
}

function isVillain({ hidden, side }: CreatureView): boolean {
  return Boolean(hidden) && side !== "party";
}

function knows(creature: Creature, { name }: Entry): boolean {
  return knownNames(creature, "maneuvers").some((known) => nameKey(known) === nameKey(name));
}
