// Shows the view that the address names.

import { ask } from "./api.js";
import { fill, h } from "./dom.js";
import { language, switchLanguage, t } from "./language.js";
import { offerChanges, topBar } from "./parts/bar.js";
import { currentRoute } from "./routes.js";
import { changesView } from "./views/changes.js";
import { compareView } from "./views/compare.js";
import { nounHomeView, termHomeView } from "./views/home.js";
import { inconsistenciesView } from "./views/inconsistencies.js";
import { reportView } from "./views/report.js";
import { clusterView, termView } from "./views/term.js";
import { wordView } from "./views/word.js";

const VIEWS = {
  nouns: new Map(
    Object.entries({ home: nounHomeView, report: reportView, word: wordView, compare: compareView, changes: changesView }),
  ),
  bilingual: new Map(
    Object.entries({
      home: termHomeView,
      report: reportView,
      word: termView,
      cluster: clusterView,
      inconsistencies: inconsistenciesView,
    }),
  ),
};
const bar = document.querySelector("#bar");
const main = document.querySelector("main");
const runs = await ask("runs");
let latest = 0;

async function show() {
  const turn = ++latest;
  const route = currentRoute();
  const { run: name = runs[0].name, ...parameters } = route.parameters;
  const run = runs.find((each) => each.name === name);
  document.documentElement.lang = language;
  fill(bar, topBar(runs, run ?? runs[0], route, () => (switchLanguage(), show())));
  main.setAttribute("aria-busy", "true");
  main.dataset.waiting = route.view === "inconsistencies" ? t("Checking every row…") : t("Working…");
  const content = await contentOf(run, route.view, parameters);
  if (turn !== latest) return;
  fill(main, content).removeAttribute("aria-busy");
  offerChanges(bar, run ?? runs[0], route);
  document.title = [main.querySelector("h1")?.textContent, name, "Ruigo"].filter(Boolean).join(" · ");
  scrollTo(0, history.state?.scroll ?? 0);
  if (!bar.contains(document.activeElement)) {
    (route.view === "home" && !parameters.from ? bar.querySelector("input") : main).focus({ preventScroll: true });
  }
}

async function contentOf(run, view, parameters) {
  try {
    const draw = run && VIEWS[run.job].get(view);
    if (!draw) throw new Error(t("This address names a run or a view that is not here."));
    if (run.job === "nouns") Object.assign(run, await ask("facts", { run: run.name })); // a rebuild may change them
    return await Promise.all([noticeOf(run), draw(run, parameters)]);
  } catch (error) {
    return h("p.card.error", { role: "alert" }, error.message);
  }
}

async function noticeOf(run) {
  const notice = await ask("notice", { run: run.name });
  return notice && h("p.notice", { role: "note" }, t(notice, run.name));
}

history.scrollRestoration = "manual";
addEventListener("click", () => history.replaceState({ scroll: scrollY }, ""), { capture: true });
addEventListener("hashchange", show);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input")) return;
  event.preventDefault();
  bar.querySelector("input").focus();
});
show();
