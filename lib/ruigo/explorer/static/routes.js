// Every view has an address: #/word?run=nouns&q=新聞.

export function currentRoute() {
  const [, view, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { view: view || "home", parameters: Object.fromEntries(new URLSearchParams(query)) };
}

/** The run as seen within one part of its corpus: its words' addresses and questions keep to that part. */
export const within = (run, part) => ({ ...run, part });

export const address = (view, parameters) => `#/${view}?${new URLSearchParams(parameters)}`;
export const wordAddress = (run, word, kind) =>
  address("word", { run: run.name, q: word, ...(kind && { kind }), ...(run.part && { part: run.part }) });
export const changesAddress = (run, first, second) => address("changes", { run: run.name, first, second });
export const compareAddress = (run, word, other) => address("compare", { run: run.name, q: word, with: other });
export const clusterAddress = (run, id) => address("cluster", { run: run.name, id });
export const inconsistenciesAddress = (run, kind) => address("inconsistencies", { run: run.name, ...(kind && { kind }) });
