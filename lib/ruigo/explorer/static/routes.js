// Every view has an address: #/word?run=nouns&q=新聞.

export function currentRoute() {
  const [, view, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { view: view || "home", parameters: Object.fromEntries(new URLSearchParams(query)) };
}

export const address = (view, parameters) => `#/${view}?${new URLSearchParams(parameters)}`;
export const wordAddress = (run, word, kind) => address("word", { run: run.name, q: word, ...(kind && { kind }) });
export const compareAddress = (run, word, other) => address("compare", { run: run.name, q: word, with: other });
export const clusterAddress = (run, id) => address("cluster", { run: run.name, id });
