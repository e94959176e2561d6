// What the tests of the library and of the character sheet share.
import { button, region, tap } from "./browser.js";
import { openTable } from "./table.js";

/** A Fighter 5 has 6 exertion, knows 6 maneuvers and reaches degree 2. */
export const maud = "Maud; class fighter 5; str 16; hp 44; side party";

export async function openLibrary(attributes, screen) {
  const page = await openTable({ system: "exertion", creatures: maud, ...attributes }, screen);
  await tap(page, "Menu", "Library");
  return page;
}

export function panel(page) {
  return page.locator("[part=panel]");
}

export function rows(page, shelf = "Maneuvers") {
  return page.getByRole("list", { name: shelf, exact: true }).getByRole("listitem");
}

export function row(page, name, shelf) {
  return rows(page, shelf).filter({ has: page.getByText(name, { exact: true }) });
}

export function names(page, shelf) {
  return rows(page, shelf).locator("summary b").allInnerTexts();
}

export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

/** Finds an entry of a long shelf, and opens it. */
export async function lookUp(page, name) {
  await field(page, "Search").fill(name);
  await row(page, name).locator("summary").first().click();
}

export function sheet(page) {
  return region(page, "Character sheet");
}

export function figure(page, label) {
  return button(sheet(page), new RegExp(`^${label} (\\d|[A-Z])`));
}

/** What the sheet gives for each of these. */
export function figures(page, ...labels) {
  return Promise.all(labels.map((label) => figure(page, label).locator("b").innerText()));
}
