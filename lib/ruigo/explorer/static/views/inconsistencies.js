// What a run's rows say in several ways, the most worth fixing first.

import { askSlow } from "../api.js";
import { h } from "../dom.js";
import { count, t } from "../language.js";
import { findingCard, kindNames } from "../parts/findings.js";
import { pager, stretchFrom } from "../parts/pager.js";
import { tab } from "../parts/widgets.js";
import { inconsistenciesAddress } from "../routes.js";

const PAGE_FINDINGS = 25;

const page = (...content) => h("div.inconsistencies", null, h("h1", null, t("Inconsistencies")), content);
const status = (line) => h("p.card", { role: "status" }, line);
const meanings = () => ({
  translation: t("One sense of a term is translated in several ways."),
  spelling: t("One word is spelled in several ways."),
  glossary: t("Rows depart from the run's glossary."),
});

export async function inconsistenciesView(run, { kind: named, from }) {
  const kind = Object.hasOwn(kindNames(), named) ? named : "";
  const stretch = stretchFrom(from, PAGE_FINDINGS);
  const { refusal, items, total, counts, has_glossary } = await askSlow("findings", { run: run.name, kind, ...stretch });
  if (refusal) return page(status(t(refusal, run.name)));
  if (!Object.keys(counts).length) return page(status(t("No inconsistencies were found.")));
  const lacksGlossary = (each) => each === "glossary" && !has_glossary;
  const kinds = Object.keys(kindNames()).filter((each) => each === kind || !lacksGlossary(each));
  const nothing = lacksGlossary(kind) ? t("This run was built without a glossary.") : t("None of this kind were found.");
  return page(
    h("p.muted", null, meanings()[kind] ?? t("Terms that are translated or spelled in several ways."), " ", t("The most worth fixing come first.")),
    kindTabs(run, kinds, kind, counts),
    total === 0
      ? status(nothing)
      : h("p.legend", null, t("Keep marks the glossary's term, or else just the commonest. Open a line and read its rows before you fix them: a difference may be meant.")),
    h("div.stack", null, items.map((finding) => findingCard(run, finding))),
    pager(stretch, total),
  );
}

function kindTabs(run, kinds, chosen, counts) {
  const kindTab = (kind, name, findings) =>
    tab(inconsistenciesAddress(run, kind), kind === chosen, name, " ", h("small", null, count(findings)));
  return h(
    "nav.finding-kinds",
    { "aria-label": t("Kind of inconsistency") },
    kindTab("", t("All kinds"), Object.values(counts).reduce((sum, each) => sum + each)),
    kinds.map((kind) => kindTab(kind, kindNames()[kind], counts[kind] ?? 0)),
  );
}
