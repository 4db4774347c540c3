// A noun's contexts, each of which opens to a sentence from the corpus.

import { h } from "../dom.js";
import { count, decimal, t } from "../language.js";
import { marked, meter, wordLink } from "./widgets.js";

/** In the order shown: the pattern, with 〜 for the noun; its name; and whether its other word is a noun. */
export const RELATIONS = new Map([
  ["を", { pattern: "〜を…", name: "object of" }],
  ["が", { pattern: "〜が…", name: "subject of" }],
  ["に", { pattern: "〜に…", name: "goal of" }],
  ["で", { pattern: "〜で…", name: "means or place of" }],
  ["と", { pattern: "〜と…", name: "partner of" }],
  ["から", { pattern: "〜から…", name: "source of" }],
  ["へ", { pattern: "〜へ…", name: "direction of" }],
  ["は", { pattern: "〜は…", name: "topic of" }],
  ["の", { pattern: "〜の…", name: "modifies", nouns: true }],
  ["の-head", { pattern: "…の〜", name: "modified by", nouns: true }],
  ["and", { pattern: "〜や…", name: "and, or", nouns: true }],
  ["adjective", { pattern: "…い・な〜", name: "adjectives" }],
  ["verb", { pattern: "…する〜", name: "verbs before it" }],
  ["compound", { pattern: "〜…・…〜", name: "compounds", nouns: true }],
]);

export function contextRow(run, noun, context, label, heaviest) {
  const cells = [
    h("span.label", { lang: "ja" }, label),
    h("span.number.muted", null, context.count ? count(context.count) : "–"),
    h("span.number", null, decimal(context.weight, 1)),
    meter(context.weight / heaviest),
  ];
  return expandable("context", cells, [example(noun, context), onward(run, context)]);
}

export const contextHeader = () =>
  h("div.row.context.heading", null, h("span"), h("span", null, t("count")), h("span", null, t("weight")));

export function expandable(kind, cells, content) {
  const row = `row.${kind}`;
  if (!content.some(Boolean)) return h(`div.${row}`, null, cells);
  return h("details", null, h(`summary.${row}`, null, cells), content);
}

export function example(noun, context) {
  const sentence = context.example;
  return sentence && marked(sentence, [noun, asInflected(bare(context), sentence)]);
}

function onward(run, context) {
  return RELATIONS.get(context.relation)?.nouns && h("p.onward", null, wordLink(run, bare(context)));
}

const bare = (context) => context.word.replaceAll("〜", "");

/** As much of a verb or adjective as stands in the sentence: 読 of 読む, in 読んだ. */
function asInflected(word, sentence) {
  return [word, word.replace(/する$/, ""), word.slice(0, -1)].find((form) => sentence.includes(form));
}
