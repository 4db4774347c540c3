// The bar above every view: runs, search, report and language.

import { fill, h } from "../dom.js";
import { language, t } from "../language.js";
import { address, inconsistenciesAddress, wordAddress } from "../routes.js";
import { changesTitle } from "./periods.js";
import { searchBox } from "./search.js";
import { tab } from "./widgets.js";

export function topBar(runs, run, route, switchLanguage) {
  const prompt = run.job === "nouns" ? t("Search for a word") : t("Search in Japanese or English");
  const other = language === "ja" ? "en" : "ja";
  return [
    h("a.brand", { href: address("home", { run: run.name }) }, h("img", { src: "icon.svg", alt: "" }), "Ruigo"),
    h(
      "nav",
      { "aria-label": t("Runs") },
      runs.map((each) => tab(sameViewIn(each, run, route), each === run, each.name)),
    ),
    searchBox(run, prompt, (word) => wordAddress(run, word), { predicates: true }),
    h(
      "div.tools",
      null,
      h("span.changes-tab", null, changesTab(run, route)),
      run.job === "bilingual" && [
        tab(address("home", { run: run.name }), route.view === "home", t("Key terms")),
        tab(inconsistenciesAddress(run), route.view === "inconsistencies", t("Inconsistencies")),
      ],
      tab(address("report", { run: run.name }), route.view === "report", t("Report")),
      h("button.tab", { lang: other, click: switchLanguage }, { ja: "日本語", en: "English" }[other]),
    ),
  ];
}

const changesTab = (run, route) =>
  run.parts?.length > 1 && tab(address("changes", { run: run.name }), route.view === "changes", changesTitle(run));

/** Whether a run has parts is known only after the bar is drawn, when someone may be typing in it. */
export const offerChanges = (bar, run, route) => fill(bar.querySelector(".changes-tab"), changesTab(run, route));

/** Another run of the same job shows the same words, so that corpora can be compared. Its lists start at their top. */
function sameViewIn(other, run, { view, parameters: { from, ...parameters } }) {
  const carries = other !== run && (view === "report" || (other.job === run.job && view !== "cluster"));
  return carries ? address(view, { ...parameters, run: other.name }) : address("home", { run: other.name });
}
