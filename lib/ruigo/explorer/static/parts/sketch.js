// All of a noun's contexts, a card a relation, with controls to sort and filter them.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { RELATIONS, contextHeader, contextRow } from "./contexts.js";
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
    const sorted = wanted.sort((a, b) => b[choices.order] - a[choices.order]);
    const groups = Map.groupBy(sorted, (context) => context.relation);
    const relations = [...new Set([...RELATIONS.keys(), ...groups.keys()])].filter((each) => groups.has(each));
    fill(
      cards,
      relations.map((relation) => {
        const { pattern, name } = RELATIONS.get(relation) ?? { pattern: relation, name: "" };
        const title = h("span", { lang: "ja" }, pattern.replaceAll("〜", entry));
        return card(title, t(name), contextHeader(), growing(groups.get(relation), FIRST_ROWS, row));
      }),
      !relations.length && h("p.muted", null, t("None.")),
    );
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
  return h("section", null, h("div.controls", null, h("h2", null, t("Contexts")), controls, filter), cards);
}
