// The contexts that two nouns share, and those typical of each.

import { fill, h } from "../dom.js";
import { decimal, t, weight } from "../language.js";
import { collocationHeader, collocationRow, contextOf, countCell, weighed } from "./collocations.js";
import { openingRow } from "./examples.js";
import { noTextNote, wordFacts } from "./figures.js";
import { inOrder, relationOf } from "./relations.js";
import { card, growing, meter, none } from "./widgets.js";

const FIRST_ROWS = 15;

export function comparedContexts(run, { first, second, shared: pairs, only_first: firsts, only_second: seconds }) {
  const columns = h("div.compare");
  const typical = run.has_sketches ? contrasted : peculiar;

  function draw(relation) {
    const wanted = (context) => !relation || context.relation === relation;
    return fill(
      columns,
      h("div.first", null, typical(run, first, firsts.filter(wanted), second)),
      h("div.shared", null, shared(run, first, second, pairs.filter((pair) => wanted(pair.first)))),
      h("div.second", null, typical(run, second, seconds.filter(wanted), first)),
    );
  }

  const choice = (value, label) =>
    h("label", null, h("input", { type: "radio", name: "relation", checked: !value, change: () => draw(value) }), label);
  const contexts = [...firsts, ...seconds, ...pairs.map((pair) => pair.first)];
  const choices = inOrder(contexts.map((context) => context.relation)).map((each) => choice(each, relationLabel(each)));
  return [
    choices.length > 1 && h("div.controls", null, choice("", t("All contexts")), choices),
    h("p.legend", null, typicalNote(run)),
    noTextNote(run),
    draw(""),
  ];
}

/** Adjectives share their patterns with verbs. */
function relationLabel(relation) {
  const { pattern, other } = relationOf(relation);
  return other === "adjective" ? `${pattern} (${t("adjective")})` : pattern;
}

const typicalNote = (run) =>
  run.has_sketches
    ? t("Typical: the word has the context more often than the other does, allowing for how common each is, and by more than chance would give once in 100 times. The higher G², the surer.")
    : t("Typical: the context is telling for one and not for the other. Rebuild the run to compare true counts.");

function contrasted(run, own, contexts, other) {
  const row = (context) =>
    collocationRow(run, contextOf(own.entry, context), context.phrase, [
      countCell(run, context.count),
      countCell(run, context.other_count),
      h("span.number.muted", null, decimal(context.weight, 0)),
    ]);
  const rows = h("div.contrasts", null, collocationHeader(own.entry, other.entry, "G²"), growing(contexts, FIRST_ROWS, row));
  return card(t("Typical of {0}", own.word), wordFacts(run, own), contexts.length ? rows : none());
}

/** In a run of Ruigo 0.1. */
function peculiar(run, own, contexts) {
  const heaviest = Math.max(...contexts.map((context) => context.weight));
  const row = (context) => collocationRow(run, context, context.phrase, weighed(run, context, heaviest));
  const rows = [collocationHeader(...figureNames(run)), growing(contexts, FIRST_ROWS, row)];
  const title = run.by_class ? t("Typical of the class of {0}", own.word) : t("Typical of {0}", own.word);
  return card(title, `${own.word}: ${wordFacts(run, own)}`, contexts.length ? rows : none());
}

const figureNames = (run) => [
  run.by_class && !run.has_sketches ? t("class count") : t("count"),
  run.by_class ? t("class weight") : t("weight"),
];

function sharedNote(run) {
  if (!run.by_class) return t("count and weight for each word");
  return run.has_sketches
    ? t("the counts are the words' own; the weights are their classes'")
    : t("the counts and weights are those of the words' classes");
}

function shared(run, first, second, pairs) {
  const heaviest = Math.max(...pairs.flatMap((pair) => [pair.first.weight, pair.second.weight]));
  const wing = (side, context) =>
    h(
      `span.wing.${side}`,
      null,
      countCell(run, context.count),
      h("span.number.muted", null, weight(context.weight)),
      meter(context.weight / heaviest),
    );
  const row = (pair) =>
    openingRow(
      run,
      "both",
      [wing("first", pair.first), h("span.label", { lang: "ja" }, pair.first.phrase), wing("second", pair.second)],
      [contextOf(first.entry, pair.first), contextOf(second.entry, pair.second)],
    );
  const names = (side) => h(`span.wing.${side}`, null, figureNames(run).map((name) => h("span.number", null, name)));
  const rows = [
    h("div.row.both.heading", { lang: "ja" }, h("b.first", null, first.entry), h("span"), h("b.second", null, second.entry)),
    h("div.row.both.heading", null, names("first"), h("span"), names("second")),
    growing(pairs, FIRST_ROWS, row),
  ];
  const title = run.by_class ? t("Contexts that their classes share") : t("Shared contexts");
  return card(title, sharedNote(run), pairs.length ? rows : none());
}
