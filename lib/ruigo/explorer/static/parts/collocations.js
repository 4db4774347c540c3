// A collocation as a row: it opens to its examples, and leads on to the other word.

import { h } from "../dom.js";
import { count, decimal, t, weight } from "../language.js";
import { wordAddress } from "../routes.js";
import { openingRow } from "./examples.js";
import { relationOf } from "./relations.js";
import { meter } from "./widgets.js";

const LOG_DICE_CEILING = 14;

/** A noun's context in the shape of a sketch's row. */
export const contextOf = (noun, context) => ({ ...context, noun, context: context.word });

export function collocationRow(run, row, label, figures) {
  const word = row.word.replaceAll("〜", "");
  const lookUp = t("Look up {0}", word);
  const href = wordAddress(run, word, row.kind ?? relationOf(row.relation).other);
  const hasPage = run.has_sketches || relationOf(row.relation).other === "noun";
  const onward = hasPage && h("a.onward", { href, title: lookUp, "aria-label": lookUp }, "→");
  return openingRow(run, "context", [h("span.label", { lang: "ja" }, label), figures, onward], [row]);
}

export const collocationHeader = (...names) =>
  h("div.row.context.heading", null, h("span"), names.map((name) => h("span", null, name)));

/** A run of Ruigo 0.1 has no count for some contexts. */
export const countCell = (run, number) =>
  h("span.number.count", null, number || run.has_sketches ? count(number) : "–");

export const weighed = (run, row, heaviest) => [
  countCell(run, row.count),
  h("span.number.weight", null, weight(row.weight)),
  meter(row.weight / heaviest),
];

export const sketchRow = (run, row) =>
  collocationRow(run, row, row.word, [
    countCell(run, row.count),
    h("span.number.weight", null, decimal(row.weight, 1)),
    meter(row.weight / LOG_DICE_CEILING),
  ]);
