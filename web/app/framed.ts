import { reportHeight } from "../hosts/iframe/report-height.js";
import { TussleWidget } from "../widget/tussle-widget.js";
import { currentAddress, followAddress } from "./shell/address.js";

/** In an iframe the page is a plain widget, with none of the app's storage and no worker. */
export function showFramed(main: HTMLElement): void {
  customElements.define("tussle-widget", TussleWidget);
  document.documentElement.classList.add("framed");
  /** By game. Each fight waits, untouched, behind a card or another game's table. */
  const tables = new Map<string, TussleWidget>();
  const tableOf = (system: string) => {
    const table = tables.get(system) ?? Object.assign(new TussleWidget(), { className: "fight", system });
    tables.set(system, table);
    return table;
  };
  const show = () => {
    const address = currentAddress();
    main.replaceChildren(
      address.get("maneuver") ? followAddress(new TussleWidget(), address) : tableOf(address.get("system") ?? ""),
    );
  };
  addEventListener("hashchange", show);
  show();
  reportHeight();
}
