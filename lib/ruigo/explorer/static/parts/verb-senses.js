// A verb's senses: its nouns in groups, each with its share and its best examples.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { percent, t } from "../language.js";
import { collocationHeader, sketchRow } from "./collocations.js";
import { excerpt } from "./examples.js";
import { relationOf } from "./relations.js";
import { senseHeader } from "./senses.js";
import { failure, growing } from "./widgets.js";

const FIRST_SENSES = 4;
const FIRST_ROWS = 4;
const NAMING_NOUNS = 3;

/** `lists` are those of the verb's sketch. The nouns of any particle among them can be grouped. */
export async function verbSenses(run, { word, entry }, lists) {
  const askSenses = (particle = "") => ask("senses", { run: run.name, q: word, particle });
  const firstSenses = await askSenses();
  const cards = h("div.verb-senses");
  let latest = 0;

  async function redraw(particle) {
    const turn = ++latest;
    const content = await askSenses(particle).then(senseCards, failure);
    if (turn === latest) fill(cards, content);
  }

  function senseCards(senses) {
    if (!senses.length) return h("p.muted", null, t("The corpus has too few such nouns to tell senses by."));
    const all = senses.map(senseCard);
    const rest = senses.slice(FIRST_SENSES).map((sense) => `${sense.rows[0].word}\u00a0${percent(sense.share)}`);
    const button = h("button.more", { click: unfold }, t("More senses: {0}", rest.join(" · ")));

    function unfold() {
      button.replaceWith(...all.slice(FIRST_SENSES));
      all[FIRST_SENSES].querySelector("a, summary").focus();
    }

    return [all.slice(0, FIRST_SENSES), rest.length > 0 && button];
  }

  const senseCard = ({ share, rows, examples }, index) =>
    h(
      "section.card",
      null,
      senseHeader(index, rows.slice(0, NAMING_NOUNS).map((row) => row.word), share),
      collocationHeader(t("count"), "logDice"),
      growing(rows, FIRST_ROWS, (row) => sketchRow(run, row)),
      h("div.best", null, examples.map(excerpt)),
    );

  function choice(particle) {
    const checked = particle === firstSenses[0]?.rows[0].list;
    const input = h("input", { type: "radio", name: "particle", checked, change: () => redraw(particle) });
    return h("label", { lang: "ja" }, input, `…${particle}`);
  }

  const particles = lists.filter((list) => relationOf(list).pattern === `〜${list}…`);
  const note = t("The nouns of {0}, grouped by their distances. A share is a group's part of the count of all the groups.", entry);
  return [
    h("div.controls", null, h("h2", null, t("Senses")), particles.map(choice)),
    h("p.legend", null, note),
    fill(cards, senseCards(firstSenses)),
  ];
}
