// Two nouns side by side: their distance, what it rests on, and the contexts that they share or do not.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { decimal, t, translated } from "../language.js";
import { comparedContexts } from "../parts/compared.js";
import { frequencyNote } from "../parts/figures.js";
import { searchBox } from "../parts/search.js";
import { tree } from "../parts/tree.js";
import { card, kindLink, none, unknownWord } from "../parts/widgets.js";
import { compareAddress } from "../routes.js";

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
      h("h1", null, h("span.first", null, kindLink(run, q, "noun")), " ⇄ ", h("span.second", null, kindLink(run, other, "noun"))),
      h("p", null, t("distance"), " ", h("strong.distance", null, decimal(distance.value, 3))),
      h("p.muted", null, translated(distance.source)),
      searchBox(run, t("Compare with…"), (word) => compareAddress(run, q, word)),
      h("p.legend", null, frequencyNote(run)),
    ),
    comparedContexts(run, answer),
    h(
      "div.halves",
      null,
      card(t("What the distance rests on"), null, evidence(answer.evidence)),
      places && card(t("Nearest places in the thesaurus"), null, tree(run, distinct(places), [first.entry, second.entry])),
    ),
  ];
}

const distinct = ([one, other]) => (one.code === other.code ? [one] : [one, other]);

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
