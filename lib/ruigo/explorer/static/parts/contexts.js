// A noun's contexts, each of which opens to a sentence from the corpus.

import { h } from "../dom.js";
import { count, t, weight } from "../language.js";
import { wordAddress } from "../routes.js";
import { literally, marked, meter } from "./widgets.js";

/** In the order shown: the pattern, with 〜 for the noun; its name; and whether its other word is a noun. */
const RELATIONS = new Map([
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
  ["compound", { pattern: "〜＋", name: "compounds", nouns: true }],
]);

export function byRelation(contexts) {
  const groups = Map.groupBy(contexts, (context) => context.relation);
  return [...new Set([...RELATIONS.keys(), ...groups.keys()])]
    .filter((relation) => groups.has(relation))
    .map((relation) => ({ relation, pattern: relation, name: "", ...RELATIONS.get(relation), contexts: groups.get(relation) }));
}

export function contextRow(run, noun, context, label, heaviest) {
  const cells = [
    h("span", null, h("span.label", { lang: "ja" }, label), onward(run, context)),
    h("span.number.muted", null, context.count ? count(context.count) : "–"),
    h("span.number", null, weight(context.weight)),
    meter(context.weight / heaviest),
  ];
  return expandable("context", cells, [example(noun, context)]);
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
  return sentence && marked(sentence, phraseIn(sentence, noun, bare(context)));
}

function onward(run, context) {
  const label = t("Look up {0}", bare(context));
  const attributes = { href: wordAddress(run, bare(context)), title: label, "aria-label": label };
  return RELATIONS.get(context.relation)?.nouns && h("a.onward", attributes, "→");
}

const bare = (context) => context.word.replaceAll("〜", "");

/** The two words where they stand together, such as 本を読 in 本を読んだ; failing that, each alone. */
function phraseIn(sentence, noun, other) {
  const forms = [other, other.replace(/する$/, ""), other.slice(0, -1)].filter(Boolean);
  const [one, either] = [literally(noun), `(?:${forms.map(literally).join("|")})`];
  const gap = "[ぁ-ん・、]{0,3}?";
  return sentence.match(new RegExp(`${one}${gap}${either}|${either}${gap}${one}`)) ?? [noun, other];
}
