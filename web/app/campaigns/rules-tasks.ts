import { nothing } from "lit";
import type { Campaign, Scalar } from "../../../bindings/index.js";
import { HouseRulesPage } from "../../widget/campaign/house-rules-page.js";
import { renamedLibrary } from "../../widget/campaign/new-names.js";
import type { Notebook } from "../../widget/campaign/notebook.js";
import { counted } from "../../widget/format.js";
import { rulingsForm } from "../../widget/forms/rulings-form.js";
import { LibraryBrowser } from "../../widget/library/browser.js";
import { lacking } from "../../widget/library/shelves.js";
import { PlainLibrary } from "../../widget/library/source.js";
import { withValue } from "../../widget/lists.js";
import { button } from "../../widget/parts/controls.js";
import { checked, type Problem } from "../../widget/problem.js";
import type { Desk, Task } from "./desk.js";

export function notebookOf(campaign: () => Campaign, keep: Notebook["keep"]): Notebook {
  return { read: () => campaign().notes, keep, name: campaign().name, arePublished: true };
}

/** Each change is kept as soon as it is sound. */
export function rulingsTask(desk: Desk): Task {
  const { app, host, system } = desk;
  const notebook = notebookOf(
    () => desk.campaign,
    (notes) => desk.edit({ notes }),
  );
  const page = new HouseRulesPage(host, system, notebook);
  /** What was typed last stays in its field, sound or not. */
  let typed: [string, Scalar | undefined] | undefined;
  let problem: Problem | undefined;
  const shown = () => (typed ? withValue(desk.campaign.rulings, ...typed) : desk.campaign.rulings);
  const set = (key: string, value: Scalar | undefined) => {
    typed = [key, value];
    ({ problem } = checked(() => app.campaigns.edit(desk.item, { rulings: shown() })));
  };
  return {
    title: "House rules",
    render: () => [rulingsForm(system.rulings, shown(), set, problem), page.render(desk.campaign.rulings)],
  };
}

/** With `files`, it starts by importing them. */
export function libraryTask(desk: Desk, files?: File[]): Task {
  const { app, host, system } = desk;
  const source = new PlainLibrary(app.tussle, system, desk.campaign.library, (change) =>
    app.campaigns.carry(desk.item, change),
  );
  const browser = new LibraryBrowser(source, host);
  if (files) browser.takeFiles(files);
  const others = app.campaigns.present
    .map((item) => app.campaigns.of(item))
    .filter((other) => other.system === system.id);
  const offer = ({ name, library }: Campaign) => {
    const put = lacking(source.library(), renamedLibrary(system, desk.campaign, library));
    const add = () => desk.attempt(() => source.edit({ put }), `Added from ${name}.`);
    const count = Object.values(put).flat().length;
    return count && name !== desk.campaign.name ? button(`Add ${counted(count, "item")} from ${name}`, add) : nothing;
  };
  return {
    get title() {
      return browser.title;
    },
    back: () => browser.back(),
    leave: () => browser.leave(),
    update() {
      source.show(desk.campaign.library);
      source.renamed = desk.campaign.renamed;
      browser.update();
    },
    render: () => [others.map(offer), browser.render()],
  };
}
