// A run's first view: what it holds, and words to start from.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { frequencyNote } from "../parts/figures.js";
import { keyTerms } from "../parts/key-terms.js";
import { card, chips } from "../parts/widgets.js";
import { address, inconsistenciesAddress } from "../routes.js";

const COMMONEST = 60;

const home = (title, summary, ...content) =>
  h("div.home", null, h("h1", null, title), h("p.muted", null, summary, " ", t("Press / to search from any view.")), content);
const onward = (href, label) => h("p", null, h("a", { href }, label, " →"));

export async function nounHomeView(run) {
  const words = await ask("search", { run: run.name, n: COMMONEST });
  return home(
    t("Noun distances"),
    run.has_sketches
      ? t("Look up a noun, a verb or an adjective for its collocations, their examples and similar words.")
      : t("Look up a noun for its neighbours, its place in the thesaurus and its contexts."),
    run.parts.length > 1 && onward(address("changes", { run: run.name }), t("Compare two of the corpus's {0} parts", run.parts.length)),
    card(t("Most frequent"), null, chips(run, words), h("p.legend", null, frequencyNote(run))),
  );
}

export async function termHomeView(run, { from }) {
  return home(
    t("Key terms"),
    t("Look up a term for its translations, its synonyms and their sources."),
    onward(inconsistenciesAddress(run), t("Find inconsistent translations and spellings")),
    await keyTerms(run, from),
  );
}
