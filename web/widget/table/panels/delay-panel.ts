import type { CreatureView } from "../../../../bindings/index.js";
import { button, group } from "../../parts/controls.js";
import type { Panel } from "../panel.js";
import type { Table } from "../table.js";

export function delayPanel(table: Table, waiting: CreatureView): Panel {
  const others = table.view.creatures.filter((creature) => creature !== waiting && !creature.out);
  const after = ({ id, name }: CreatureView) =>
    button(name, () => table.step((fight) => fight.delay(id, table.stepOptions)));
  return { title: "Delay", render: () => group(`${waiting.name} acts after`, others.map(after), "tiles") };
}
