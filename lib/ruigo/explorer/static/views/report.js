// The run's report, from the tree of elements that also makes the HTML file.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { translated } from "../language.js";
import { address } from "../routes.js";

export async function reportView(run) {
  return build(run, await ask("report", { run: run.name }));
}

function build(run, node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children] = node;
  const [text] = children;
  if ("data-prose" in attributes) return h(tag, attributes, translated(text));
  const view = attributes["data-view"];
  if (!view) return h(tag, attributes, children.map((child) => build(run, child)));
  return h(tag, attributes, h("a", { href: address(view, { run: run.name, [view === "cluster" ? "id" : "q"]: text }) }, text));
}
