// Two nouns side by side: their distance, what it rests on, and the contexts that they share or do not.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { count, decimal, t, translated, weight } from "../language.js";
import { byRelation, contextHeader, contextRow, example, expandable } from "../parts/contexts.js";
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
      h("p.muted", null, translated(distance.source)),
      searchBox(run, t("Compare with…"), (word) => compareAddress(run, q, word)),
    ),
    contextColumns(run, answer),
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

function contextColumns(run, answer) {
  const { first, second, shared: pairs, only_first: firsts, only_second: seconds } = answer;
  const columns = h("div.compare");

  function draw(relation) {
    const wanted = (context) => !relation || context.relation === relation;
    const both = shared(first, second, pairs.filter((pair) => wanted(pair.first)));
    return fill(
      columns,
      h("div.first", null, peculiar(run, first, firsts.filter(wanted), answer.by_class)),
      h("div.shared", null, card(t("Shared contexts"), t("count and weight for each word"), both)),
      h("div.second", null, peculiar(run, second, seconds.filter(wanted), answer.by_class)),
    );
  }

  const choice = (value, label) =>
    h("label", null, h("input", { type: "radio", name: "relation", checked: !value, change: () => draw(value) }), label);
  const contexts = [...firsts, ...seconds, ...pairs.map((pair) => pair.first)];
  const choices = byRelation(contexts).map(({ relation, pattern }) => choice(relation, pattern));
  return [choices.length > 1 && h("div.controls", null, choice("", t("All contexts")), choices), draw("")];
}

function peculiar(run, profile, contexts, byClass) {
  const heaviest = Math.max(...contexts.map((context) => context.weight));
  const row = (context) => contextRow(run, profile.entry, context, context.phrase, heaviest);
  const rows = contexts.length ? [contextHeader(), growing(contexts, FIRST_ROWS, row)] : none();
  const title = byClass ? t("Typical of the class of {0}", profile.word) : t("Typical of {0}", profile.word);
  return card(title, nounFacts(profile), rows);
}

function shared(first, second, pairs) {
  if (!pairs.length) return none();
  const heaviest = Math.max(...pairs.flatMap((pair) => [pair.first.weight, pair.second.weight]));
  const wing = (side, context) =>
    h(
      `span.wing.${side}`,
      null,
      meter(context.weight / heaviest),
      h("span.number", null, weight(context.weight)),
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
  const row = ({ kind, value, weight: share, detail }) =>
    h(
      "tr",
      null,
      h("td", null, translated(kind)),
      [value, share].map((number) => h("td.number", null, decimal(number, 3))),
      h("td.muted", null, translated(detail)),
    );
  const header = h("tr", null, h("td"), ["value", "weight"].map((name) => h("th.number", null, t(name))), h("td"));
  return h("div.scroll", null, h("table", null, h("thead", null, header), h("tbody", null, terms.map(row))));
}
