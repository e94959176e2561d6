import { encounterLines, hasField, nameOf } from "../../../bindings/campaign/names.js";
import type { Encounter } from "../../../bindings/index.js";
import { sided } from "../../widget/sides.js";
import type { App } from "../app.js";
import { enteringLine } from "../kept/roster.js";
import type { KeptCampaign } from "./kept-campaign.js";
import { namesakeIn } from "./party.js";

/**
 * The party's members are characters of the roster, so they come as they were left. One whose line in the campaign is
 * new comes as that has it, and the fight asks which is right if it differs from its namesake in the roster.
 */
export function startEncounter(app: App, item: KeptCampaign, encounter: Encounter): void {
  const { campaigns, roster, roles } = app;
  campaigns.use(item);
  const campaign = campaigns.of(item);
  const isAnothers = (line: string) => namesakeIn(app, item, line).isAnothers;
  const cast = encounterLines(campaign, encounter).map((listed) => {
    const character = roster.listedAs(item.id, listed);
    // Several of a kind are no character.
    const isMember =
      character ?? (hasField(listed, "side party") && campaign.creatures.includes(listed) && !isAnothers(listed));
    return { listed, isMember, line: character ? enteringLine(character) : sided(listed, "foe") };
  });
  const lines = cast.map(({ line }) => line);
  const kept = app.fights.add(campaigns.newFight(campaign.system, lines), encounter.name);
  for (const creature of kept.fight.view({ logSize: 1 }).creatures) {
    const member = cast.find(({ isMember, line }) => isMember && nameOf(line) === creature.name);
    if (member) roster.enlist(roles.recruit(kept, creature), member.listed);
  }
  app.play(kept);
}
