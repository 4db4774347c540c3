// Small pieces that several views use.

import { h } from "../dom.js";
import { count, t } from "../language.js";
import { wordAddress } from "../routes.js";

export const STEP = 25;

export const card = (title, note, ...content) =>
  h("section.card", null, h("h2", null, title, note && h("small", null, note)), content);

export const wordLink = (run, word, language = "ja") =>
  h("a", { href: wordAddress(run, word), lang: language }, word);

export const kindLink = (run, word, kind) => h("a", { href: wordAddress(run, word, kind), lang: "ja" }, word);

export const nounLinks = (run, words) => h("span.noun-links", null, words.map((word) => kindLink(run, word, "noun")));

export const tab = (href, current, ...label) => h("a.tab", { href, "aria-current": current && "page" }, label);

export const none = () => h("p.muted", null, t("None."));
export const failure = (error) => h("p.error", { role: "alert" }, error.message);

export function chips(run, words) {
  const chip = ({ text, language, frequency }) =>
    h("a", { href: wordAddress(run, text), lang: language }, text, h("small.muted", null, count(frequency)));
  return h("p.chips", null, words.map(chip));
}

export const meter = (share) =>
  h("span.meter", null, h("span", { style: { width: `${100 * Math.max(0, Math.min(1, share || 0))}%` } }));

/** The first items, and a button that adds more. */
export function growing(items, first, draw) {
  const list = h("div", null, items.slice(0, first).map(draw));
  const label = () => t("Show more ({0})", items.length - list.children.length);
  const button = h("button.more", { click: grow }, label());

  function grow() {
    const added = items.slice(list.children.length, list.children.length + STEP).map(draw);
    list.append(...added);
    button.textContent = label();
    if (list.children.length < items.length) return;
    added[0].querySelector("a, summary")?.focus();
    button.remove();
  }

  return [list, items.length > first && button];
}

export function unknownWord({ unknown, near, kinds }, addressOf) {
  return [
    h("h1", { lang: "ja" }, unknown),
    h("p", { role: "status" }, kinds?.length ? t("Only nouns that have distances can be compared.") : t("This run knows nothing of this word.")),
    near.length > 0 &&
      card(t("Near spellings"), null, h("p.chips", null, near.map((word) => h("a", { href: addressOf(word) }, word)))),
  ];
}
