// Two nouns side by side: their distance, what it rests on, and the contexts that they share or do not.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { count, decimal, t } from "../language.js";
import { contextHeader, contextRow, example, expandable } from "../parts/contexts.js";
import { searchBox } from "../parts/search.js";
import { tree } from "../parts/tree.js";
import { card, growing, meter, unknownWord, wordLink } from "../parts/widgets.js";
import { compareAddress } from "../routes.js";
import { nounFacts } from "./noun.js";

const FIRST_ROWS = 15;

export async function compareView(run, { q = "", with: other = "" }) {
  const answer = await ask("compare", { run: run.name, q, with: other });
  if ("unknown" in answer) {
    const replaced = (word) => (answer.unknown === q.trim() ? [word, other] : [q, word]);
    return unknownWord(answer, (word) => compareAddress(run, ...replaced(word)));
  }
  const { first, second, distance, nearest_places: places } = answer;
  return [
    h(
      "header.headword",
      null,
      h("h1", null, h("span.first", null, wordLink(run, q)), " ⇄ ", h("span.second", null, wordLink(run, other))),
      h("p", null, t("distance"), " ", h("strong.distance", null, decimal(distance.value, 3))),
      h("p.muted", null, t(distance.source)),
      searchBox(run, t("Compare with…"), (word) => compareAddress(run, q, word)),
    ),
    h(
      "div.compare",
      null,
      h("div.first", null, peculiar(run, first, answer.only_first)),
      h("div.shared", null, card(t("Shared contexts"), t("count and weight for each word"), shared(answer))),
      h("div.second", null, peculiar(run, second, answer.only_second)),
    ),
    h(
      "div.halves",
      null,
      card(t("What the distance rests on"), null, evidence(answer.evidence)),
      places && card(t("Nearest places in the thesaurus"), null, tree(run, distinct(places), [first.entry, second.entry])),
    ),
  ];
}

const distinct = ([one, other]) => (one.code === other.code ? [one] : [one, other]);
const none = () => h("p.muted", null, t("None."));

function peculiar(run, profile, contexts) {
  const heaviest = Math.max(...contexts.map((context) => context.weight));
  const row = (context) => contextRow(run, profile.entry, context, context.phrase, heaviest);
  const rows = contexts.length ? [contextHeader(), growing(contexts, FIRST_ROWS, row)] : none();
  return card(t("Only {0}", profile.word), nounFacts(profile), rows);
}

function shared({ first, second, shared: pairs }) {
  if (!pairs.length) return none();
  const heaviest = Math.max(...pairs.flatMap((pair) => [pair.first.weight, pair.second.weight]));
  const wing = (side, context) =>
    h(
      `span.wing.${side}`,
      null,
      meter(context.weight / heaviest),
      h("span.number", null, decimal(context.weight, 1)),
      h("span.number.muted", null, context.count ? count(context.count) : "–"),
    );
  const row = (pair) =>
    expandable(
      "both",
      [wing("first", pair.first), h("span.label", { lang: "ja" }, pair.first.phrase), wing("second", pair.second)],
      [example(first.entry, pair.first), example(second.entry, pair.second)],
    );
  const names = [h("b.first", null, first.word), h("span"), h("b.second", null, second.word)];
  return [h("div.row.both.heading", { lang: "ja" }, names), growing(pairs, FIRST_ROWS, row)];
}

function evidence(terms) {
  if (!terms.length) return none();
  const row = ({ kind, value, weight, detail }) =>
    h(
      "tr",
      null,
      h("td", null, t(kind)),
      [value, weight].map((number) => h("td.number", null, decimal(number, 3))),
      h("td.muted", null, t(detail)),
    );
  const header = h("tr", null, h("td"), ["value", "weight"].map((name) => h("th.number", null, t(name))), h("td"));
  return h("div.scroll", null, h("table", null, h("thead", null, header), h("tbody", null, terms.map(row))));
}
