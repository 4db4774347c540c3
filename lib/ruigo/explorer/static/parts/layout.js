// Chooses and places what a cluster's graph shows: Japanese on the left, English on the right.

export const SIDES = ["ja", "en"];
export const ROW = 34;
const GAP = 14;
const SWEEPS = 4;

export const nodeKey = (side, text) => `${side}:${text}`;
export const ends = (link) => SIDES.map((side) => nodeKey(side, link[side]));

/** At most `limit` links, grown outwards from a term, so that what is shown hangs together. */
export function nearestLinks(links, start, limit) {
  const waiting = links.toSorted((a, b) => b.frequency - a.frequency);
  const reached = new Set([start]);
  const taken = [];
  while (waiting.length && taken.length < limit) {
    let index = waiting.findIndex((link) => ends(link).includes(start));
    if (index < 0 || taken.length >= limit / 2) {
      index = waiting.findIndex((link) => ends(link).some((end) => reached.has(end)));
    }
    const [link] = waiting.splice(Math.max(index, 0), 1);
    ends(link).forEach((end) => reached.add(end));
    taken.push(link);
  }
  return taken;
}

/** The nodes by key, each with its y. The cluster's own come first, and those beyond its cuts below them. */
export function place(links, isInside) {
  const nodes = new Map();
  for (const link of links) {
    const pair = SIDES.map((side) => {
      const key = nodeKey(side, link[side]);
      if (!nodes.has(key)) nodes.set(key, { key, side, text: link[side], inside: isInside(key), others: [] });
      return nodes.get(key);
    });
    pair[0].others.push(pair[1]);
    pair[1].others.push(pair[0]);
  }
  const all = depthFirst([...nodes.values()]);
  const [inside, outside] = [true, false].map((wanted) =>
    SIDES.map((side) => all.filter((node) => node.inside === wanted && node.side === side)),
  );
  const [insideHeight, outsideHeight] = [inside, outside].map(
    (columns) => ROW * Math.max(...columns.map((column) => column.length)),
  );
  arrange(inside, 0, insideHeight);
  arrange(outside, insideHeight + GAP, outsideHeight);
  return { nodes, insideHeight, height: insideHeight + (outsideHeight && GAP + outsideHeight) };
}

function depthFirst(nodes) {
  const seen = new Set();
  const visit = (node) => {
    if (seen.has(node)) return;
    seen.add(node);
    node.others.toSorted((a, b) => a.others.length - b.others.length).forEach(visit);
  };
  nodes.forEach(visit);
  return [...seen];
}

/** Lines cross less when each node moves to the mean height of its neighbours. */
function arrange(columns, top, height) {
  const spread = (column) => column.forEach((node, index) => (node.y = top + ((index + 0.5) * height) / column.length));
  const pull = (node) => {
    const placed = node.others.filter((other) => other.y !== undefined);
    return placed.reduce((sum, other) => sum + other.y, 0) / placed.length;
  };
  columns.forEach(spread);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns.toReversed()) spread(column.sort((a, b) => pull(a) - pull(b)));
  }
}
