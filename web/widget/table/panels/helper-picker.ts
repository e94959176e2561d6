import { nothing } from "lit";
import type { CreatureView, FightView } from "../../../../bindings/index.js";
import { partition, toggled } from "../../lists.js";
import { kindOf } from "../../names.js";
import { group, pill } from "../../parts/controls.js";

/** Those who have the same hold on the target as the actor has, and so presumably go on together. */
export function fellows({ relations }: FightView, actor: string, target: string | undefined): string[] {
  const onTarget = relations.filter(({ to }) => to === target);
  const own = onTarget.filter(({ from }) => from === actor).map(({ id }) => id);
  return onTarget.filter(({ id, from }) => from !== actor && own.includes(id)).map(({ from }) => from);
}

/** Who joins the actor: all of its kind or of its side at one tap, or any of `others` one by one. */
export function helperPicker(
  actor: CreatureView,
  others: CreatureView[],
  helpers: string[],
  join: (helpers: string[]) => void,
) {
  const [allies = [], strangers = []] = partition(others, ({ side }) => side === actor.side).map((some) =>
    some.map(({ name }) => name),
  );
  const kin = allies.filter((name) => kindOf(name) === kindOf(actor.name));
  const together = (label: string, names: string[]) => {
    const joined = names.length === helpers.length && names.every((name) => helpers.includes(name));
    return pill(label, joined, () => join(joined ? [] : names), "band");
  };
  return group("Together with", [
    kin.length > 1 ? together(`Every ${kindOf(actor.name)}`, kin) : nothing,
    allies.length > Math.max(1, kin.length) ? together("The whole side", allies) : nothing,
    [...allies, ...strangers].map((name) => pill(name, helpers.includes(name), () => join(toggled(helpers, name)))),
  ]);
}
