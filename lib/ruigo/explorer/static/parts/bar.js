// The bar above every view: runs, search, report and language.

import { h } from "../dom.js";
import { language, t } from "../language.js";
import { address, wordAddress } from "../routes.js";
import { searchBox } from "./search.js";

export function topBar(runs, run, route, switchLanguage) {
  const prompt = run.job === "nouns" ? t("Search for a word") : t("Search in Japanese or English");
  const tab = (href, current, label) => h("a.tab", { href, "aria-current": current && "page" }, label);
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
      tab(address("report", { run: run.name }), route.view === "report", t("Report")),
      h("button.tab", { lang: other, click: switchLanguage }, { ja: "日本語", en: "English" }[other]),
    ),
  ];
}

/** Another run of the same job shows the same words, so that corpora can be compared. */
function sameViewIn(other, run, { view, parameters }) {
  const carries = other !== run && (view === "report" || (other.job === run.job && view !== "cluster"));
  return carries ? address(view, { ...parameters, run: other.name }) : address("home", { run: other.name });
}
