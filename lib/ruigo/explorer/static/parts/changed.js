// Between two parts: the words that are commoner in one, and the nouns whose use differs.

import { h } from "../dom.js";
import { count, decimal, percent, rate, t } from "../language.js";
import { within, wordAddress } from "../routes.js";
import { excerpt } from "./examples.js";
import { noTextNote } from "./figures.js";
import { card, growing, kindLink, meter, nounLinks } from "./widgets.js";

const FIRST_KEYWORDS = 12;
const FIRST_CHANGES = 10;

const partHeadings = ({ first, second }) => [h("span.first", null, first), h("span.second", null, second)];

/** Both lists give the first part's figure before the second's. */
export function keywordLists(run, answer) {
  const { first, second, rising, falling, fdr } = answer;
  const highest = Math.max(...[...rising, ...falling].map((keyword) => keyword.score));

  function list(side, part, title, keywords) {
    function row({ word, kind, score, ...figures }) {
      const cell = (perMillion, frequency) => h("span.number", { title: t("frequency {0}", count(frequency)) }, rate(perMillion));
      const cells = [cell(figures.per_million, figures.frequency), cell(figures.other_per_million, figures.other_frequency)];
      const label = h("span.label", null, kindLink(run, word, kind));
      const ordered = side === "first" ? cells : cells.reverse();
      return h("div.row.keyword", null, label, ordered, h("span.number.muted", null, decimal(score, 1)), meter(score / highest));
    }

    const header = h("div.row.keyword.heading", null, h("span"), partHeadings(answer), h("span", null, t("score")));
    const rows = keywords.length
      ? [header, growing(keywords, FIRST_KEYWORDS, row)]
      : h("p.muted", null, t("No word is reliably commoner in {0}.", part));
    return h(`div.${side}`, null, card(run.period_years ? title : t("Commoner in {0}", part), t("frequency per million words"), rows));
  }

  const note = t("Score: log₂ of the ratio of the two frequencies per million, each plus 10. All hold at a false discovery rate of {0}.", percent(fdr));
  return [
    h("div.halves.keywords", null, list("first", first, t("Falling words"), falling), list("second", second, t("Rising words"), rising)),
    h("p.legend", null, note),
  ];
}

export function changedWords(run, answer) {
  const { tested, reliable, fdr, changes } = answer;
  const summary = tested
    ? t("{0} of {1} nouns differ in use, at a false discovery rate of {2}.", count(reliable), count(tested), percent(fdr))
    : t("No noun has enough uses in both parts to be tested.");
  const cut = changes.length < reliable && t("The first {0} are listed.", changes.length);
  return h(
    "section.changed",
    null,
    h("h2", null, run.period_years ? t("Changed words") : t("Words used differently")),
    h("p", { role: "status" }, summary, " ", cut),
    changes.length > 0 && [
      h("p.legend", null, t("Score: how far the noun's uses in the two parts lie apart, up to 5 in standard errors. A context has its count in each part, and stands on the side where its share of the uses is larger.")),
      noTextNote(run),
    ],
    growing(changes, FIRST_CHANGES, (change) => changeCard(run, answer, change)),
  );
}

function changeCard(run, answer, change) {
  function half(side, title, nearTitle, contexts, neighbours) {
    const part = within(run, answer[side]);
    const link = h("a", { href: wordAddress(part, change.word, "noun") }, part.part);
    const facts = h("small.muted", null, t("frequency {0}", count(change[`${side}_frequency`])));
    return h(
      `div.side.${side}`,
      null,
      h("h4", null, run.period_years && h("span", null, title), link, facts),
      contexts.length > 0 && h("div.row.shift.heading", null, h("span"), partHeadings(answer)),
      contexts.length ? contexts.map(contextRow) : h("p.muted", null, t("No context stands out.")),
      neighbours.length > 0 && h("p.near", null, h("span.muted", null, run.period_years ? nearTitle : t("Near only here:")), nounLinks(part, neighbours)),
    );
  }

  return h(
    "article.card",
    null,
    h("h3", null, kindLink(run, change.word, "noun"), h("small.muted", null, `${t("score")} ${decimal(change.score, 1)}`)),
    half("first", t("Lost"), t("Neighbours lost:"), change.lost, change.lost_neighbours),
    half("second", t("Gained"), t("Neighbours gained:"), change.gained, change.gained_neighbours),
  );
}

function contextRow({ phrase, first_count: first, second_count: second, example: text, marks, file, line }) {
  const counts = [first, second].map((number) => h("span.number", null, count(number)));
  return [
    h("div.row.shift", null, h("b.label", { lang: "ja" }, phrase), counts),
    text && excerpt({ text, file, line, noun: marks.slice(0, 2), context: marks.slice(2) }),
  ];
}
