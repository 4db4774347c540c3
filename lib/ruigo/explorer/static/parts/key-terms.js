// A run's concepts, ranked by how much they belong to its domain.

import { askSlow } from "../api.js";
import { h } from "../dom.js";
import { count, decimal, t } from "../language.js";
import { clusterAddress } from "../routes.js";
import { pager, stretchFrom } from "./pager.js";
import { meter } from "./widgets.js";

const PAGE_TERMS = 100;

export async function keyTerms(run, from) {
  const stretch = stretchFrom(from, PAGE_TERMS);
  const { items, total, best } = await askSlow("key-terms", { run: run.name, ...stretch });
  if (!total) return h("p.card", { role: "status" }, t("This run has no concepts."));
  const headings = [t("rank"), t("Japanese"), t("English"), t("frequency"), t("score")];
  const row = (term, index) =>
    h(
      "a.row.key-term",
      { href: clusterAddress(run, term.cluster) },
      h("span.number.muted", null, count(stretch.start + index + 1)),
      h("span.label", { lang: "ja" }, term.ja),
      h("span.label", { lang: "en" }, term.en),
      h("span.number.muted", null, count(term.frequency)),
      h("span.score", null, h("span.number", null, decimal(term.score)), meter(term.score / best)),
    );
  return [
    h(
      "section.card.key-terms",
      null,
      h(
        "p.legend",
        null,
        t("Each row is a concept, and leads to its terms and examples. The score is high if it is commoner here than in general language, stands alone as a term, and has a sure translation. The frequency includes its synonyms."),
      ),
      h("div.row.key-term.heading", null, headings.map((heading) => h("span", null, heading))),
      items.map(row),
    ),
    pager(stretch, total),
  ];
}
