import { encounterLines, hasField, nameOf } from "../../../bindings/campaign/names.js";
import type { Encounter } from "../../../bindings/index.js";
import { sided } from "../../widget/sides.js";
import type { App } from "../app.js";
import { enteringLine } from "../kept/roster.js";
import type { KeptCampaign } from "./kept-campaign.js";

/**
 * The party's members are characters of the roster, so they come as they were left. One whose line in the campaign is
 * new comes as that has it, and the fight asks which is right if they differ.
 */
export function startEncounter(app: App, item: KeptCampaign, encounter: Encounter): void {
  const { campaigns, roster, roles } = app;
  campaigns.use(item);
  const campaign = campaigns.of(item);
  const { system } = campaign;
  const isMember = (line: string) => hasField(line, "side party") && campaign.creatures.includes(line);
  const characterOf = (line: string) => roster.namesakesOf(system, nameOf(line))[0];
  const isAnothers = (line: string) => {
    const its = campaigns.get(characterOf(line)?.value.campaign ?? "");
    return its && !its.deleted && its.id !== item.id;
  };
  const listed = encounterLines(campaign, encounter);
  const party = listed.filter((line) => isMember(line) && !isAnothers(line));
  const lines = listed.map((line) => {
    const character = party.includes(line) ? characterOf(line) : undefined;
    if (character) roster.enlist(character);
    const isAsListed = character && campaigns.renamedIn(system, character.value.listed ?? "") === line;
    return isAsListed ? enteringLine(character) : sided(line, "foe");
  });
  const kept = app.fights.add(campaigns.newFight(system, lines), encounter.name);
  for (const creature of kept.fight.view({ logSize: 1 }).creatures) {
    const line = party.find((each) => nameOf(each) === creature.name);
    if (!line) continue;
    roles.recruit(kept, creature);
    const character = roles.playedBy(kept, creature);
    if (character && character.value.listed !== line)
      roster.change(character, { value: { ...character.value, listed: line } });
  }
  app.play(kept);
}
