import { campaignAddress } from "../../widget/campaign/fetch.js";

export const ADDRESS_ERROR = "Give a whole address, such as https://example.org/campaign.json";

/** The campaign that a link to the app carries, with any words round it. */
export function addressInLink(text: string): string | undefined {
  const fragment = /#((?:\S*&)?campaign=[^\s>)]+)/.exec(text)?.[1];
  return new URLSearchParams(fragment).get("campaign") ?? undefined;
}

/** A link to the app, or the file's own address, from which people leave out the `https://`. */
export function typedAddress(typed: string): string | undefined {
  const text = addressInLink(typed) ?? /https?:\/\/[^\s<>]+/i.exec(typed)?.[0] ?? typed.trim();
  if (/^https?:\/\//i.test(text)) return campaignAddress(text);
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?\/\S+$/u.test(text) ? campaignAddress(`https://${text}`) : undefined;
}
