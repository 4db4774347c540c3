// A run's first view: what it holds, and words to start from.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { frequencyNote } from "../parts/figures.js";
import { card, chips } from "../parts/widgets.js";
import { address } from "../routes.js";

const COMMONEST = 60;

export async function homeView(run) {
  const words = await ask("search", { run: run.name, n: COMMONEST });
  const [title, summary] =
    run.job === "nouns"
      ? [t("Noun distances"), nounSummary(run)]
      : [t("Bilingual thesaurus"), t("Look up a term for its translations, its synonyms and their sources.")];
  return h(
    "div.home",
    null,
    h("h1", null, title),
    h("p.muted", null, summary, " ", t("Press / to search from any view.")),
    run.parts?.length > 1 &&
      h("p", null, h("a", { href: address("changes", { run: run.name }) }, t("Compare two of the corpus's {0} parts", run.parts.length), " →")),
    card(t("Most frequent"), null, chips(run, words), run.job === "nouns" && h("p.legend", null, frequencyNote(run))),
  );
}

const nounSummary = (run) =>
  run.has_sketches
    ? t("Look up a noun, a verb or an adjective for its collocations, their examples and similar words.")
    : t("Look up a noun for its neighbours, its place in the thesaurus and its contexts.");
