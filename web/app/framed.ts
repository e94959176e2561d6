import { reportHeight } from "../hosts/iframe/report-height.js";
import { TussleWidget } from "../widget/tussle-widget.js";
import { currentAddress, followAddress } from "./shell/address.js";

/** In an iframe the page is a plain widget, with none of the app's storage and no worker. */
export function showFramed(main: HTMLElement): void {
  customElements.define("tussle-widget", TussleWidget);
  document.documentElement.classList.add("framed");
  /** By game, campaign and encounter. Each fight waits, untouched, behind a card or another game's table. */
  const tables = new Map<string, TussleWidget>();
  const tableOf = (address: URLSearchParams) => {
    const settings = Object.fromEntries(
      ["system", "campaign", "encounter"].map((name) => [name, address.get(name) ?? ""]),
    );
    const key = JSON.stringify(settings);
    const table = tables.get(key) ?? Object.assign(new TussleWidget(), { className: "fight" }, settings);
    tables.set(key, table);
    return table;
  };
  const show = () => {
    const address = currentAddress();
    main.replaceChildren(address.get("maneuver") ? followAddress(new TussleWidget(), address) : tableOf(address));
  };
  addEventListener("hashchange", show);
  show();
  reportHeight();
}
