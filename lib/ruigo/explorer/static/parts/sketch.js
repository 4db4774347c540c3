// A word's collocations, a card a relation, with controls to sort and filter them.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { collocationHeader, collocationRow, sketchRow, weighed } from "./collocations.js";
import { logDiceNote, noTextNote } from "./figures.js";
import { inOrder, listHeading } from "./relations.js";
import { STEP, card, failure, kindLink, none } from "./widgets.js";

const FIRST_ROWS = 8;
let order = "weight"; // it lasts from word to word

/** Gives the element, and the names of the sketch's lists. */
export async function sketch(run, { profile: { word, entry }, kind, kinds }) {
  const title = run.has_sketches ? t("Sketch") : t("Contexts");
  if (run.has_sketches && !kinds.length) return { element: card(title, null, borrowed(run, word, entry)), lists: [] };
  const cards = h("div.sketch");
  const filter = h("input", { type: "search", placeholder: t("Filter"), "aria-label": t("Filter"), input: redraw });
  // One row more than is shown tells whether a list goes on.
  const askRows = (shown, list = "") =>
    ask("sketch", { run: run.name, part: run.part ?? "", q: word, kind, sort: order, filter: filter.value, n: shown + 1, list });
  const firstRows = await askRows(FIRST_ROWS);
  const heaviest = Math.max(...firstRows.map((row) => row.weight));
  const drawRow = (row) =>
    run.has_sketches ? sketchRow(run, row) : collocationRow(run, row, row.word, weighed(run, row, heaviest));
  let latest = 0;

  async function redraw() {
    const turn = ++latest;
    const content = await askRows(FIRST_ROWS).then(listCards, failure);
    if (turn === latest) fill(cards, content);
  }

  function listCards(rows) {
    const lists = Map.groupBy(rows, (row) => row.list);
    return rows.length ? inOrder(lists.keys()).map((name) => listCard(lists.get(name))) : none();
  }

  function listCard(rows) {
    const [pattern, name] = listHeading(entry, kind, rows[0]);
    const header = collocationHeader(t("count"), run.has_sketches ? "logDice" : t("weight"));
    const list = fetchingList(rows, (shown) => askRows(shown, rows[0].list), drawRow);
    return card(h("span", { lang: "ja" }, pattern), name, header, list);
  }

  function sorter(value, label) {
    const change = () => ((order = value), redraw());
    return h("label", null, h("input", { type: "radio", name: "order", checked: order === value, change }), label);
  }

  const sorters = [sorter("weight", run.has_sketches ? t("by logDice") : t("by weight")), sorter("count", t("by count"))];
  const element = firstRows.length
    ? h("section", null, h("div.controls", null, h("h2", null, title), sorters, filter), notes(run), fill(cards, listCards(firstRows)))
    : card(title, null, h("p.muted", null, noRowsLine(run)), rebuildNote(run));
  return { element, lists: inOrder(firstRows.map((row) => row.list)) };
}

const noRowsLine = (run) =>
  run.part ? t("This word has no reliable collocations in {0}.", run.part) : t("The corpus has no collocations of this word.");

const borrowed = (run, word, entry) =>
  h(
    "p.muted",
    null,
    t("The corpus has too little of {0} for a sketch. Its neighbours are borrowed from this word:", word),
    " ",
    kindLink(run, entry.replaceAll("〜", ""), "noun"),
  );

const rebuildNote = (run) =>
  !run.has_sketches &&
  h("p.legend.rebuild", null, t("Sketches need a rebuild: Ruigo 0.1 kept only a noun's most telling contexts."));

function notes(run) {
  const opening = run.keeps_text && [t("A row opens to its examples, and → looks up its word."), " "];
  return [rebuildNote(run) || h("p.legend", null, opening, logDiceNote()), noTextNote(run)];
}

/** The first rows, and a button that fetches more. */
function fetchingList(firstRows, askRows, drawRow) {
  const list = h("div", null, firstRows.slice(0, FIRST_ROWS).map(drawRow));
  const problem = h("div");
  const button = h("button.more", { click: grow }, t("Show more"));

  async function grow() {
    const wanted = list.children.length + STEP;
    try {
      const rows = await askRows(wanted);
      const added = rows.slice(list.children.length, wanted).map(drawRow);
      list.append(...added);
      fill(problem);
      if (rows.length > wanted) return;
      added[0]?.querySelector("a, summary")?.focus();
      button.remove();
    } catch (error) {
      fill(problem, failure(error));
    }
  }

  return [list, problem, firstRows.length > FIRST_ROWS && button];
}
