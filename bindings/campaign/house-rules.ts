import { markupOf } from "../share/markups.js";
import type { HouseRules } from "../types/campaign.js";
import type { Scalar } from "../types/creatures.js";
import type { LogFormat } from "../types/share.js";
import type { FieldDescriptor, SystemDescriptor } from "../types/systems.js";

/** A page for the group's wiki: what this table has changed, its notes, and the rulings that it has left alone. */
export function writeHouseRules(system: SystemDescriptor, house: HouseRules, format: LogFormat): string {
  const { name, rulings, notes = "", explanations = {} } = house;
  const markup = markupOf(format);
  const section = (heading: string, lines: string[]) => (lines.length ? [markup.heading(heading), ...lines] : []);
  const item = (ruling: FieldDescriptor, place: number) => {
    const { question, text } = explanations[ruling.rule ?? ""] ?? {};
    const details = [
      isHouseRule(ruling, rulings) && `Without this house rule: ${rulingLabel(ruling)}.`,
      text && [`${ruling.rule}.`, question, text.replaceAll("`", "")].filter(Boolean).join(" "),
    ];
    return [
      markup.step(markup.escape(`${ruling.label}: ${rulingLabel(ruling, rulings[ruling.key])}.`), place + 1),
      ...details.flatMap((detail) => (detail ? [markup.detail(markup.escape(detail))] : [])),
    ].join("\n");
  };
  const list = (changed: boolean) => {
    const items = system.rulings.filter((ruling) => isHouseRule(ruling, rulings) === changed).map(item);
    return items.length ? [items.join("\n")] : [];
  };
  const blocks = [
    markup.title(markup.escape(`House rules: ${name ? `${name} (${system.label})` : system.label}`)),
    ...section("Changed at this table", list(true)),
    ...section(
      "Notes",
      notes
        .split(/[\r\n]/)
        .map(markup.escape)
        .filter(Boolean),
    ),
    ...section("Left as they come", list(false)),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function isHouseRule({ key, default: usual }: FieldDescriptor, rulings: Record<string, Scalar>): boolean {
  return key in rulings && String(rulings[key]) !== String(usual);
}

/** A switch's value in words: its default, if it is not stated. */
export function rulingLabel({ options, default: usual }: FieldDescriptor, value: Scalar | undefined = usual): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return options?.find(({ id }) => id === value)?.label ?? String(value);
}
