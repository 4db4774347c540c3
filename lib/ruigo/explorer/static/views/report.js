// The run's report, from the tree of elements that also makes the HTML file.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { translated } from "../language.js";

export async function reportView(run) {
  return build(await ask("report", { run: run.name }));
}

function build(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children] = node;
  return h(tag, attributes, "data-prose" in attributes ? translated(children[0]) : children.map(build));
}
