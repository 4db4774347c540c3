// Sentences from the corpus, each with its file and line, and with both words of a collocation marked.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { failure } from "./widgets.js";

export function excerpt({ text, file, line, noun, context }) {
  const characters = [...text]; // the offsets count code points
  const cuts = [0, ...[...noun, ...context].sort((a, b) => a - b), characters.length];
  const pieces = cuts.slice(1).map((end, at) => characters.slice(cuts[at], end).join(""));
  const sentence = pieces.map((piece, at) => (at % 2 ? h("mark", null, piece) : piece));
  const source = file && h("cite", { title: file }, `${file.split("/").at(-1)}:${line}`);
  return h("p.example", null, h("span", { lang: "ja" }, sentence), source);
}

/** A row that opens to the examples of its collocations, if they have any. */
export function openingRow(run, kind, cells, collocations) {
  const has = (each) => (run.has_sketches ? run.keeps_text && each.count > 0 : each.example);
  const illustrated = collocations.filter(has);
  if (!illustrated.length) return h(`div.row.${kind}`, null, cells);
  const examples = h("div.excerpts");

  async function toggle(event) {
    if (!event.target.open || examples.querySelector(".example")) return;
    try {
      const found = (await Promise.all(illustrated.map((each) => examplesOf(run, each)))).flat();
      fill(examples, found.length ? found : h("p.legend", null, t("The run holds no examples of this collocation.")));
    } catch (error) {
      fill(examples, failure(error));
    }
  }

  return h("details", { toggle }, h(`summary.row.${kind}`, null, cells), examples);
}

async function examplesOf(run, { noun, relation, context, example }) {
  if (!run.has_sketches) return [h("p.example", { lang: "ja" }, example)];
  return (await ask("examples", { run: run.name, part: run.part ?? "", noun, relation, context })).map(excerpt);
}
