// A player's roster follows the characters that they play at another's table.
import { fieldsOf, nameOf } from "../../../bindings/campaign/names.js";
import type { CreatureView, SeatView } from "../../../bindings/index.js";
import { checked } from "../../widget/problem.js";
import type { App } from "../app.js";
import type { Tie } from "../kept/kept-fight.js";
import { type Character, type Roster, tieOf } from "../kept/roster.js";
import type { KeptSeat } from "./kept-seats.js";

/** The roster's character has changed at home, so neither follows the other until the player says which is right. */
export interface Dispute {
  creature: CreatureView;
  character: Character;
}

/** No table adds more characters than this to a roster. */
const MOST_TIES = 20;

export function followView(
  { roster, tussle }: App,
  view: SeatView,
  earlier: Pick<KeptSeat, "ties" | "rivals">,
): { ties: Tie[]; rivals: Record<string, string>; disputes: Dispute[] } {
  const isSound = ({ name, line }: CreatureView) =>
    checked(() => tussle.readCreature(view.system, line)).value?.name === name;
  const own = view.creatures
    .filter(({ id, side }) => view.seat.creatures.includes(id) && side !== "foe")
    .filter(isSound);
  const disputes: Dispute[] = [];
  let ties = earlier.ties ?? [];
  const rivals = { ...earlier.rivals };
  for (const creature of own) {
    const tie = tieAmong(roster, view, creature, ties);
    const tied = tie && roster.get(tie.character);
    // One that the player has deleted stays deleted.
    if (tie ? !tied || tied.deleted : ties.length >= MOST_TIES) continue;
    const character =
      tied ??
      roster.namesakesOf(view.system, creature.name)[0] ??
      checked(() => roster.add(view.system, creature.line)).value;
    if (!character) continue;
    // Where the table has taken the player's character and then undoes that, the character must not go back with it.
    const isRival = rivals[character.id] === creature.line;
    const fresh = roster.follow(character, creature, isRival ? undefined : tie);
    if (fresh) {
      ties = [fresh, ...ties.filter((other) => other !== tie)];
      if (isRival) delete rivals[character.id];
    } else {
      // It no longer agrees on its last line either.
      if (isRival && tie)
        ties = ties.map((other) => (other === tie ? tieOf(character, creature, creature.line) : other));
      rivals[character.id] = creature.line;
      disputes.push({ creature, character });
    }
  }
  return { ties, rivals, disputes };
}

/** By its name or, if it has been renamed, by all the rest of its line. */
function tieAmong(roster: Roster, view: SeatView, { name, line }: CreatureView, ties: Tie[]): Tie | undefined {
  const ofGame = ties.filter(({ character }) => (roster.get(character)?.value.system ?? view.system) === view.system);
  const isRenamed = ({ line: kept, played = kept }: Tie) =>
    String(fieldsOf(played)) === String(fieldsOf(line)) && !view.creatures.some((one) => one.name === nameOf(played));
  const isCalledSo = ({ line: kept, played = kept }: Tie) => nameOf(played) === nameOf(line);
  return ofGame.find(isCalledSo) ?? (roster.namesakesOf(view.system, name).length ? undefined : ofGame.find(isRenamed));
}
