// The requests in order. Only the rows in sight exist, so that thousands cost no more than ten.
import { badge, createSwitch, el, fill } from "./dom.js";
import { shortPath } from "./model.js";

const ROW_HEIGHT = 28;
const ROWS_DRAWN = 60;
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity };
const FILTERS = { all: () => true, writes: (each) => each.write, refusals: (each) => each.refused };

export function requestBadge(request) {
  if (request.fault) return badge("↯ fault", "warn");
  if (request.refused) return badge("✕ refused", "bad");
  if (request.gap) return badge("not modelled", "warn");
  return request.effects && badge("! side effect", "warn");
}

export function requestTarget(request) {
  return request.host ? request.host + request.path : shortPath(request.path);
}

function searchText(request) {
  const { method, host = "", path, status, code, rule, fault, effects = [] } = request;
  return [method, host + path, status, code, rule, fault, effects.map((each) => each.rule)].join(" ").toLowerCase();
}

/** `onSelect` is given a request. A list that `isLive` starts at its end. */
export function createTimeline({ onSelect, isLive }) {
  let requests = [];
  let listed = [];
  let filter = "all";
  let selected = null;
  const filters = createSwitch("Requests to list", { all: "All", writes: "Writes", refusals: "Refusals" }, setFilter);
  const search = el("input", { type: "search", placeholder: "Filter requests", oninput: list });
  search.setAttribute("aria-label", search.placeholder);
  const rows = el("div.request-rows");
  const box = el("div.requests", { role: "listbox", tabindex: 0, "aria-label": "Requests" }, rows);
  box.addEventListener("scroll", draw);
  box.addEventListener("keydown", move);
  const position = () => listed.findIndex((request) => request.number === selected);

  function setFilter(name) {
    filter = name;
    list();
    scrollToSelected();
  }

  function list() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = requests.filter((request) => words.every((word) => searchText(request).includes(word)));
    const counts = Object.entries(FILTERS).map(([name, passes]) => [name, found.filter(passes).length]);
    filters.show(filter, Object.fromEntries(counts));
    listed = found.filter(FILTERS[filter]);
    rows.style.height = listed.length ? `${listed.length * ROW_HEIGHT}px` : "";
    draw();
  }

  function draw() {
    const first = Math.max(0, Math.floor(box.scrollTop / ROW_HEIGHT) - 10);
    const drawn = listed.slice(first, first + ROWS_DRAWN).map((request, index) => row(request, first + index));
    fill(rows, drawn.length ? drawn : el("p.empty", requests.length ? "No request matches." : "No requests."));
    box.setAttribute("aria-activedescendant", rows.querySelector('[aria-selected="true"]')?.id ?? "");
  }

  function row(request, index) {
    const attributes = {
      id: `request-${request.number}`,
      role: "option",
      title: (request.host ?? "") + request.path,
      "aria-selected": String(request.number === selected),
      "aria-posinset": index + 1,
      "aria-setsize": listed.length,
      "data-write": request.write,
      "data-refused": request.refused,
      onclick: () => onSelect(request),
    };
    const element = el(
      "div.request",
      attributes,
      el("span.number", String(request.number)),
      el("span.method", request.method),
      el("span.target", el("bdi", requestTarget(request))),
      requestBadge(request),
      el("span.status", String(request.status || "—")),
    );
    element.style.top = `${index * ROW_HEIGHT}px`;
    element.style.height = `${ROW_HEIGHT}px`;
    return element;
  }

  function move(event) {
    if (!(event.key in STEPS) || !listed.length) return;
    event.preventDefault();
    onSelect(listed[Math.max(0, Math.min(listed.length - 1, position() + STEPS[event.key]))]);
  }

  function scrollToSelected() {
    const top = position() * ROW_HEIGHT;
    if (top >= 0) box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + ROW_HEIGHT - box.clientHeight));
    draw();
  }

  return {
    element: el(
      "section.panel.timeline",
      { "aria-label": "The timeline" },
      el("header", el("h2", "Requests"), filters.element, search),
      box,
    ),
    /** A list that was scrolled to its end follows the requests that are added to it. */
    show(all) {
      const grows = requests.length > 0 && all.some((each) => each.number === requests.at(-1).number);
      const follows = selected === null && box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
      requests = all;
      list();
      if (!grows) box.scrollTop = isLive ? box.scrollHeight : 0;
      else if (follows) box.scrollTop = box.scrollHeight;
      draw();
    },
    /** Filters that would hide the request are lifted. */
    select(number) {
      selected = number;
      if (number !== null && position() < 0) {
        search.value = "";
        setFilter("all");
      }
      scrollToSelected();
    },
    setFilter,
  };
}
