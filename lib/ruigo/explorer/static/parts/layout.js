// Chooses and places what a cluster's graph shows: Japanese on the left, English on the right.

const SIDES = ["ja", "en"];
export const ROW = 34;
const GAP = 14;
const SWEEPS = 4;
const SPOTS = [0.2, 0.35, 0.5, 0.65, 0.8]; // shares of a line's length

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

/** Lines cross less when each node moves to the mean height of its neighbours; unplaced ones will be below. */
function arrange(columns, top, height) {
  const spread = (column) => column.forEach((node, index) => (node.y = top + ((index + 0.5) * height) / column.length));
  const pull = (node) => node.others.reduce((sum, other) => sum + (other.y ?? top + height), 0) / node.others.length;
  columns.forEach(spread);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns.toReversed()) spread(column.sort((a, b) => pull(a) - pull(b)));
  }
}

/** A spot on a line for its weight: near the end with fewer lines, and clear of the spots `taken`. */
export function freeSpot(left, right, taken) {
  const spots = SPOTS.map((step) => (left.others.length > right.others.length ? 1 - step : step)).map((along) => ({
    along,
    y: left.y + along * (right.y - left.y),
  }));
  const clashes = (spot) => taken.some((other) => Math.abs(other.along - spot.along) < 0.13 && Math.abs(other.y - spot.y) < 16);
  return spots.find((spot) => !clashes(spot)) ?? spots[0];
}
