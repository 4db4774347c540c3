// All of a noun's contexts, a card a relation, with controls to sort and filter them.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { byRelation, contextHeader, contextRow } from "./contexts.js";
import { card, growing } from "./widgets.js";

const FIRST_ROWS = 8;
const choices = { order: "weight", examples: false }; // they last from word to word

export function sketch(run, { entry, contexts }) {
  if (!contexts.length) return card(t("Contexts"), null, h("p.muted", null, t("The corpus has no contexts of this word.")));
  const heaviest = Math.max(...contexts.map((context) => context.weight));
  const cards = h("div.sketch");
  const filter = h("input", { type: "search", placeholder: t("Filter"), "aria-label": t("Filter"), input: draw });

  function row(context) {
    const element = contextRow(run, entry, context, context.word, heaviest);
    element.open = choices.examples && Boolean(context.example);
    return element;
  }

  function draw() {
    const wanted = contexts.filter((context) => context.phrase.includes(filter.value.trim()));
    const groups = byRelation(wanted.sort((a, b) => b[choices.order] - a[choices.order]));
    fill(cards, groups.length ? groups.map(relationCard) : h("p.muted", null, t("None.")));
  }

  function relationCard(group) {
    const title = h("span", { lang: "ja" }, group.pattern.replace("〜", () => entry));
    return card(title, t(group.name), contextHeader(), growing(group.contexts, FIRST_ROWS, row));
  }

  function control(type, label, checked, change) {
    const changed = (event) => (Object.assign(choices, change(event.target.checked)), draw());
    return h("label", null, h("input", { type, name: type, checked, change: changed }), label);
  }

  draw();
  const controls = [
    control("radio", t("by weight"), choices.order === "weight", () => ({ order: "weight" })),
    control("radio", t("by count"), choices.order === "count", () => ({ order: "count" })),
    contexts.some((context) => context.example) &&
      control("checkbox", t("Examples"), choices.examples, (examples) => ({ examples })),
  ];
  const title = h("h2", null, t("Contexts"), h("small", null, t("the {0} most telling", contexts.length)));
  return h("section", null, h("div.controls", null, title, controls, filter), cards);
}
