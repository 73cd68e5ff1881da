// How a resource is shown wherever it appears. Every mark has a sign or a word, and never only a colour.
import { badge, el } from "./dom.js";

export const MARKS = {
  added: ["+", "good", "Made since the earlier picture"],
  changed: ["~", "warn", "Different from the earlier picture"],
  vanished: ["−", "bad", "Gone since the earlier picture"],
  managed: ["◆", "info", "In Terraform's state"],
  tainted: ["!", "warn", "In the state, and to be replaced"],
  missing: ["?", "bad", "In the state, but not in the cloud"],
  orphaned: ["○", "warn", "In the cloud, and no state answers for it"],
};

export function mark(name, text = name) {
  const [sign, tone, meaning] = MARKS[name];
  const element = badge(`${sign} ${text}`.trim(), tone);
  element.title = meaning;
  element.classList.add(name);
  return element;
}

export function marksOf(node) {
  const quiet = node.standing === "managed";
  const standing = node.standing && mark(node.standing, quiet ? "" : node.standing);
  if (quiet) standing.setAttribute("aria-label", "managed");
  return (node.change || standing) && el("span.marks", node.change && mark(node.change), standing);
}

/** A button that stands for a resource. The picture handles its clicks and its focus. */
export function resourceButton(look, node, ...details) {
  const attributes = {
    type: "button",
    tabindex: -1,
    title: `${node.name} (${node.type})`,
    "data-key": node.key,
    "data-change": node.change,
    "data-standing": node.standing,
    "data-absent": node.absent,
  };
  return el(`button.resource.${look}`, attributes, el("span.name", node.name), details, marksOf(node));
}

export function facts(...texts) {
  const text = texts.flat().filter(Boolean).join(" · ");
  return text && el("span.facts", text);
}
