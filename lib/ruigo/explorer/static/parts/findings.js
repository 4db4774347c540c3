// One inconsistency: its term, and each rendering with what to do about it, opening to its rows.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { count, t } from "../language.js";
import { opensToRows } from "./rows.js";
import { meter, wordLink } from "./widgets.js";

const FIRST_ROWS = 10; // of a rendering, before the reader asks for more
const KEPT = new Set(["usual", "approved"]); // the statuses that need no fixing

export const kindNames = () => ({ translation: t("Translation"), spelling: t("Spelling"), glossary: t("Glossary") });
const reasons = (leads) => ({
  usual: leads ? t("commonest") : t("no clear majority"),
  approved: t("in the glossary"),
  forbidden: t("forbidden term"),
  missing: t("reworded, left out or not aligned"),
});
// A finding does not say which language its texts are in, and only the choice of font depends on it.
const languageOf = (text) => (/[\u3000-\u{2ffff}]/u.test(text) ? "ja" : "en");

export function findingCard(run, finding) {
  const { rank, term, kind, has_page, renderings } = finding;
  const language = languageOf(term);
  return h(
    "section.card.finding",
    null,
    h(
      "header",
      null,
      h("span.number.muted", null, count(rank)),
      h("h2", { lang: language }, has_page ? wordLink(run, term, language) : term),
      h("span.badge", null, kindNames()[kind]),
    ),
    renderings.map((rendering, index) => {
      const cells = renderingCells(rendering, renderings);
      if (!rendering.count) return h("div.row.rendering", null, cells);
      const askRows = (stretch) => ask("finding-rows", { run: run.name, rank, term, rendering: index, ...stretch });
      return opensToRows(run, h("summary.row.rendering", null, cells), askRows, FIRST_ROWS);
    }),
  );
}

function renderingCells({ text, count: own, status }, all) {
  const rows = all.reduce((sum, each) => sum + each.count, 0);
  const name = text ? h("span", { lang: languageOf(text) }, text) : h("span", null, t("No approved term"));
  const reason = reasons(all.filter((each) => each.count >= own).length === 1)[status];
  return [
    KEPT.has(status) ? h("span.verdict.keep", null, "✓ ", t("Keep")) : h("span.verdict.fix", null, "✗ ", t("Fix")),
    h("span.label", null, name, " ", reason && h("small.muted", null, reason)),
    h("span.number", null, own === 1 ? t("1 row") : t("{0} rows", count(own))),
    meter(own / rows),
  ];
}
