import { type CreatureView, type FightView, type Step, TussleError } from "../../../bindings/index.js";
import { neededBy } from "../../widget/library/bearing.js";
import { checked } from "../../widget/problem.js";
import type { Campaigns } from "../campaigns/campaigns.js";
import { equip, takeRules } from "../campaigns/fight-rules.js";
import type { Fights } from "./fights.js";
import type { KeptFight, Role } from "./kept-fight.js";
import { type Character, enteringLine, type Roster, tieOf } from "./roster.js";

/** Which creature of a fight plays which character. The roster follows each step of those. */
export class Roles {
  constructor(
    private readonly roster: Roster,
    private readonly fights: Fights,
    private readonly campaigns: Campaigns,
  ) {
    fights.watchers.push((kept) => (view, record) => this.#follow(kept, view, record));
  }

  playedBy({ item }: KeptFight, { id }: CreatureView): Character | undefined {
    const character = this.roster.get(item.value.cast[id]?.character ?? "");
    return character?.deleted ? undefined : character;
  }

  /** Makes a character of a creature in a fight. A namesake is taken for it, and any difference is then a dispute. */
  recruit(kept: KeptFight, creature: CreatureView): Character {
    const { roster, campaigns } = this;
    const { system } = kept.item.value;
    campaigns.adopt(system, neededBy(campaigns.tussle.system(system), creature.line, kept.fight.library()));
    const [character = roster.add(system, creature.line)] = roster.namesakesOf(system, creature.name);
    this.#cast(kept, creature, roster.follow(character, creature) ?? tieOf(character, creature, creature.line));
    return character;
  }

  /** Brings a character into a fight. Throws if its name is taken there, since the fight would rename it for good. */
  enter(kept: KeptFight, character: Character): Step {
    const { system, creatures } = kept.fight.view();
    const { name } = this.campaigns.tussle.readCreature(system, character.value.line);
    if (creatures.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
      throw new TussleError("bad-value", "name", `This fight has another ${name}. Rename or remove that one first.`);
    }
    this.#prepare(kept, character);
    const step = kept.fight.add(enteringLine(character), { routine: "default" });
    const creature = kept.fight.view().creatures.find(({ id }) => !creatures.some((other) => other.id === id));
    if (creature) this.#cast(kept, creature, tieOf(character, creature));
    return step;
  }

  /** The creatures whose characters have changed outside this fight. Neither side follows until the table chooses. */
  disputes(kept: KeptFight, { creatures }: FightView): [CreatureView, Character][] {
    return creatures.flatMap((creature) => {
      const [character, role] = [this.playedBy(kept, creature), kept.item.value.cast[creature.id]];
      const agrees = (line: string) => character && this.roster.isAt(character, line);
      return character && role && !agrees(role.line) && !agrees(creature.line) ? [[creature, character]] : [];
    });
  }

  /** Settles a dispute for the roster, in a step of the fight. */
  overruleFight(kept: KeptFight, { id }: CreatureView, character: Character): Step {
    this.#prepare(kept, character);
    const step = kept.fight.edit(id, character.value.line, { routine: "default" });
    const { creatures, logLast: since } = kept.fight.view({ logSize: 1 });
    // An edit keeps a side or a secrecy that the line does not state, so the two may still differ.
    const edited = creatures.find((creature) => creature.id === id);
    if (edited && step.status === "done") this.#cast(kept, edited, { ...tieOf(character, edited), since });
    return step;
  }

  /** Settles a dispute for the fight. Gives the way back. */
  overruleRoster(kept: KeptFight, creature: CreatureView, character: Character): () => void {
    const { roster } = this;
    const role = kept.item.value.cast[creature.id] as Role;
    const earlier = roster.supersede(character, creature);
    this.#cast(kept, creature, tieOf(character, creature));
    return () => {
      roster.setLine(roster.get(character.id) ?? character, earlier.value.line);
      this.#cast(kept, creature, role);
      void roster.store.erase(earlier);
    };
  }

  /** Its fight of one: as it was left unless it has moved on, under today's rules. Absent if set aside or called off. */
  async sheetOf(character: Character): Promise<KeptFight | undefined> {
    const { roster, fights, campaigns } = this;
    roster.setLine(character);
    const id = fights.sheetOf(character.id)?.id ?? "";
    const earlier = await fights.open(id);
    if (!earlier && fights.wasCalledOff(id)) return undefined;
    if (earlier && !isOutdated(earlier, character)) {
      checked(() => takeRules(campaigns, earlier.fight));
      return earlier;
    }
    const { value: fight, problem } = checked(() =>
      campaigns.newFight(character.value.system, [enteringLine(character)]),
    );
    if (!fight) {
      roster.store.save(character, { fault: problem.message });
      return undefined;
    }
    const kept = earlier ? fights.follow(earlier.item, fight) : fights.draft(fight);
    const cast = fight.view().creatures.map((creature) => [creature.id, tieOf(character, creature)]);
    kept.item.name = character.name;
    fights.keep(kept, { sheetOf: character.id, cast: Object.fromEntries(cast) });
    return kept;
  }

  /** So that the fight has each maneuver that the character knows, and by the same name. */
  #prepare({ fight }: KeptFight, character: Character): void {
    this.roster.enlist(character);
    equip(this.campaigns, fight, character.value.line);
  }

  #cast(kept: KeptFight, { id }: CreatureView, role: Role): void {
    this.fights.keep(kept, { cast: { ...kept.item.value.cast, [id]: role } });
  }

  #follow(kept: KeptFight, view: FightView, record: string): void {
    const cast: Record<string, Role> = {};
    for (const [id, role] of Object.entries(kept.item.value.cast)) {
      const creature = view.creatures.find((each) => String(each.id) === id);
      if (!creature) cast[id] = { ...role, away: true };
      // An id that an undo has freed goes to the next newcomer, who is somebody else.
      else if (!role.away || JSON.parse(record).kind !== "step")
        cast[id] = this.#carry({ ...role, away: undefined }, creature, view.logLast);
    }
    if (Object.keys(kept.item.value.cast).length) this.fights.keep(kept, { cast });
  }

  #carry(role: Role, creature: CreatureView, step: number): Role {
    const character = this.roster.get(role.character);
    if (!character || creature.line === (role.played ?? role.line)) return role;
    if (step < (role.since ?? 0)) return tieOf(character, creature, creature.line);
    const since = this.roster.isAt(character, role.line) ? role.since : step;
    const tie = this.roster.follow(character, creature, role);
    return tie ? { ...tie, since } : role;
  }
}

/** Never a sheet that holds anything which the roster lacks. */
function isOutdated({ fight, item }: KeptFight, character: Character): boolean {
  const [creature] = fight.view().creatures;
  if (!creature) return true;
  const role = item.value.cast[creature.id];
  return creature.line === (role?.played ?? role?.line) && role?.line !== character.value.line;
}
