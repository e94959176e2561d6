/** Shows the card that the address names, else the table. The fight waits, untouched, behind a card. */
function followAddress() {
  const settings = new URLSearchParams(location.hash.slice(1));
  const showsCard = Boolean(settings.get("maneuver"));
  const table = document.getElementById("fight");
  const card = document.getElementById("card");
  const cardLink = document.getElementById("card-link");

  table.hidden = showsCard;
  card.hidden = !showsCard;
  card.replaceChildren(...(showsCard ? [cardFor(settings)] : []));
  cardLink.ariaCurrent = showsCard ? "page" : null;
  document.getElementById("table-link").ariaCurrent = showsCard ? null : "page";
  if (showsCard) cardLink.href = location.hash;
}

function cardFor(settings) {
  const widget = document.createElement("tussle-widget");
  for (const name of widget.constructor.observedAttributes) {
    if (settings.has(name)) widget.setAttribute(name, settings.get(name));
  }
  return widget;
}

document.documentElement.classList.toggle("framed", window.parent !== window);
addEventListener("hashchange", followAddress);
followAddress();
