// The cloud as a picture. It is one stop for Tab, and the arrow keys move between its resources.
import { counted, el, fill, grouped } from "./dom.js";
import { GROUP, createGroupDrawer } from "./groups.js";
import { MARKS, mark } from "./marks.js";
import { nearest } from "./model.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Home: -Infinity, End: Infinity };

/** `onSelect` is given a resource's key. `tools` go in the heading, and `whenEmpty` in an empty cloud. */
export function createPicture({ onSelect, tools, whenEmpty = el("p.empty", "The cloud is empty.") }) {
  let nodes = new Map();
  let highlighted = [];
  let onlyMark = null;
  const total = el("span.count");
  const legend = el("div.legend", { role: "group", "aria-label": "Show only" });
  const search = el("input", { type: "search", placeholder: "Find a resource", oninput: draw });
  search.setAttribute("aria-label", search.placeholder);
  const canvas = el("div.canvas", { onclick: choose, onkeydown: move });
  const buttons = () => [...canvas.querySelectorAll("button.resource")];
  const hasMark = (node, name) => node.change === name || node.standing === name;

  function choose(event) {
    const target = event.target.closest("[data-key]");
    if (target?.matches("button")) makeTabStop(target);
    if (target) onSelect(target.dataset.key);
  }

  function move(event) {
    if (!(event.key in STEPS) || event.altKey) return;
    const all = buttons();
    const next = all[Math.max(0, Math.min(all.length - 1, all.indexOf(event.target) + STEPS[event.key]))];
    event.preventDefault();
    makeTabStop(next);
    next?.focus();
  }

  function makeTabStop(button) {
    canvas.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
    button?.setAttribute("tabindex", 0);
  }

  function drawLegend() {
    const focused = legend.contains(document.activeElement) && document.activeElement.value;
    const entries = Object.keys(MARKS).map((name) => {
      const count = [...nodes.values()].filter((node) => hasMark(node, name)).length;
      if (!count && onlyMark === name) onlyMark = null;
      const onclick = () => {
        onlyMark = onlyMark === name ? null : name;
        draw();
      };
      const attributes = { type: "button", value: name, "aria-pressed": String(onlyMark === name), onclick };
      return count > 0 && el("button", attributes, mark(name, `${count} ${name}`));
    });
    fill(legend, entries);
    entries.find((entry) => entry && entry.value === focused)?.focus();
  }

  function draw() {
    drawLegend();
    const text = search.value.trim().toLowerCase();
    const matches = (node) => [node.name, node.type, node.addresses, node.ranges, node.facts].join(" ").toLowerCase();
    const isWanted = (node) => (!onlyMark || hasMark(node, onlyMark)) && matches(node).includes(text);
    const drawGroup = createGroupDrawer(nodes, onlyMark || text ? isWanted : null);
    const roots = grouped([...nodes.values()].filter((node) => !node.holder), (node) => node.kind === GROUP);
    const groups = (roots.get(true) ?? []).map((group) => drawGroup(group, group.children));
    const drawn = [...groups, drawGroup(null, roots.get(false) ?? [])].filter(Boolean);
    const hadFocus = canvas.contains(document.activeElement);
    const stop = canvas.querySelector('[tabindex="0"]')?.dataset.key;
    fill(canvas, drawn.length ? drawn : nodes.size ? el("p.empty", "No resource matches.") : whenEmpty);
    const again = buttons().find((button) => button.dataset.key === stop) ?? buttons()[0];
    makeTabStop(again);
    if (hadFocus) again?.focus({ preventScroll: true });
    paint();
  }

  /** A child that is not drawn lends its highlight to what holds it. */
  function paint() {
    const elements = [...canvas.querySelectorAll("[data-key]")];
    const drawn = new Map(elements.map((element) => [element.dataset.key, nodes.get(element.dataset.key)]));
    const keys = new Set(highlighted.filter((key) => nodes.has(key)).map((key) => nearest(key, drawn)?.key));
    for (const element of elements) element.classList.toggle("highlight", keys.has(element.dataset.key));
  }

  function scrollToHighlight() {
    const first = canvas.querySelector("button.highlight")?.getBoundingClientRect();
    const frame = canvas.getBoundingClientRect();
    if (!first || (first.top >= frame.top && first.bottom <= frame.bottom)) return;
    canvas.scrollTop += first.top - frame.top - frame.height / 3;
  }

  return {
    element: el(
      "section.panel.picture",
      { "aria-label": "The cloud" },
      el("header", el("h2", "Cloud ", total), search, tools),
      legend,
      canvas,
    ),
    /** Takes what `buildModel` gives. */
    show(model) {
      nodes = model;
      total.textContent = counted([...nodes.values()].filter((node) => !node.absent).length, "resource");
      draw();
    },
    highlight(keys) {
      highlighted = keys;
      paint();
      scrollToHighlight();
    },
  };
}
