import { tap } from "./browser.js";

/** Taps the buttons, the last of which copies something, and gives what the clipboard then holds. */
export async function copied(page, ...buttons) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tap(page, ...buttons);
  await page
    .locator(".reason")
    .getByText(/ copied/)
    .waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}
