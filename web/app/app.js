/** By the game that its address names. Each fight waits, untouched, behind a card or another game's table. */
const tables = new Map();
const card = document.getElementById("card");
const cardLink = document.getElementById("card-link");
const tableLink = document.getElementById("table-link");
let table;

/** Shows the card that the address names, else the table of its game. */
function followAddress() {
  const settings = new URLSearchParams(location.hash.slice(1));
  const showsCard = Boolean(settings.get("maneuver"));
  const system = settings.get("system") ?? "";
  if (!showsCard || !table) {
    table = tableFor(system);
    tableLink.hash = system ? new URLSearchParams({ system }) : "table";
  }
  for (const each of tables.values()) each.hidden = showsCard || each !== table;
  card.hidden = !showsCard;
  card.replaceChildren(...(showsCard ? [cardFor(settings)] : []));
  cardLink.ariaCurrent = showsCard ? "page" : null;
  tableLink.ariaCurrent = showsCard ? null : "page";
  if (showsCard) cardLink.hash = location.hash;
}

function tableFor(system) {
  if (!tables.has(system)) {
    const first = document.querySelector(".fight");
    const widget = tables.size ? card.parentNode.insertBefore(first.cloneNode(true), card) : first;
    widget.setAttribute("system", system);
    tables.set(system, widget);
  }
  return tables.get(system);
}

function cardFor(settings) {
  const widget = document.createElement("tussle-widget");
  for (const name of widget.constructor.observedAttributes) {
    if (settings.has(name)) widget.setAttribute(name, settings.get(name));
  }
  return widget;
}

/** From a table, the link leads to a card of the game that is being played there. */
function aimCardLink() {
  const system = table.game;
  if (table.hidden || !system || new URLSearchParams(cardLink.hash.slice(1)).get("system") === system) return;
  cardLink.hash = new URLSearchParams({ system, maneuver: "any" });
}

document.documentElement.classList.toggle("framed", window.parent !== window);
cardLink.addEventListener("click", aimCardLink);
addEventListener("hashchange", followAddress);
followAddress();
