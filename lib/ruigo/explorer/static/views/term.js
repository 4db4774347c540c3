// One term, or one cluster: translations, synonyms, the graph and example rows.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { count, t } from "../language.js";
import { clusterGraph } from "../parts/graph.js";
import { nodeKey } from "../parts/layout.js";
import { linkList } from "../parts/links.js";
import { card, chips, unknownWord } from "../parts/widgets.js";
import { address, wordAddress } from "../routes.js";

export async function termView(run, { q = "" }) {
  const answer = await ask("word", { run: run.name, q });
  if ("unknown" in answer) return unknownWord(answer, (word) => wordAddress(run, word));
  return answer.map((entry) => entryView(run, entry));
}

export async function clusterView(run, { id = "" }) {
  const cluster = await ask("cluster", { run: run.name, id });
  return [
    h("header.headword", null, h("h1", null, h("span", { lang: "ja" }, cluster.ja), " · ", cluster.en)),
    h("div.term", null, graphCard(run, cluster), card(t("Links"), null, linkList(run, cluster.links, ["ja", "en"], 1))),
  ];
}

function entryView(run, { term, spellings, translations, synonyms, cluster, cut, longer }) {
  const { language, text } = term;
  const other = language === "ja" ? "en" : "ja";
  const facts = [
    language === "ja" ? t("Japanese") : t("English"),
    t("frequency {0}", count(term.frequency)),
    spellings.length > 1 && t("also spelled {0}", spellings.slice(1).join(", ")),
  ];
  const header = h(
    "header.headword",
    null,
    h("h1", { lang: language }, text),
    h("p.muted", null, facts.filter(Boolean).join(" · ")),
  );
  const cutLinks = cut.length > 0 && card(t("Cut links"), t("errors, or other senses"), linkList(run, cut, [other]));
  if (!cluster) {
    return [header, h("p", null, t("All links of this term were cut, so it is in no cluster.")), h("div.term", null, cutLinks)];
  }
  return [
    header,
    h(
      "div.term",
      null,
      h(
        "div.stack",
        null,
        graphCard(run, cluster, nodeKey(language, text)),
        synonyms.length > 0 && card(t("Synonyms"), null, chips(run, synonyms)),
      ),
      h(
        "div.stack",
        null,
        card(t("Translations"), null, linkList(run, translations, [other], 2)),
        cutLinks,
        longer.length > 0 && card(t("Terms that begin so"), null, chips(run, longer)),
      ),
    ),
  ];
}

function graphCard(run, cluster, focus) {
  const title = h("a", { href: address("cluster", { run: run.name, id: cluster.id }) }, t("Cluster {0}", cluster.id));
  return card(title, t("{0} terms", count(cluster.terms.length)), clusterGraph(run, cluster, focus));
}
