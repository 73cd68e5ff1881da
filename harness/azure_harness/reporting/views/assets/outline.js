// The list of stories, with the steps of the one that is open.
import { badge, el } from "./dom.js";
import { mark } from "./marks.js";
import { remarkableRequests, showsCause, talliesOf } from "./steps.js";

const OUTCOMES = {
  passed: ["✓", "good", "passed"],
  failed: ["✕", "bad", "failed"],
  inconclusive: ["?", "warn", "inconclusive"],
  error: ["!", "warn", "could not run"],
};

export function outcomeSign(outcome) {
  const [sign, tone, word] = OUTCOMES[outcome];
  return el(`span.sign.${tone}`, { role: "img", "aria-label": word, title: word }, sign);
}

export function stepName(step) {
  return step.name ?? step.action?.command.split("\n")[0] ?? step.edits.at(-1) ?? "Look";
}

function stepLink(story, step, tally, address) {
  const notes = [
    !step.passed && badge("✕ failed", "bad"),
    step.warnings.length > 0 && badge("warning", "warn"),
    Object.entries(tally).map(([name, count]) => count > 0 && mark(name, String(count))),
    remarkableRequests(story, step).some((request) => request.refused) && badge("refused", "bad"),
    step.requests.some((request) => showsCause(story, request)) && badge("cause", "info"),
  ];
  const number = el(`span.step-number.${step.passed ? "quiet" : "bad"}`, String(step.number));
  return el("a.step", { href: address }, number, el("span", stepName(step), el("span.notes", notes)));
}

export function createOutline(stories) {
  const links = new Map();
  const lists = new Map();
  const items = stories.map((story, index) => {
    const tallies = talliesOf(story);
    for (const [place, step] of story.steps.entries()) {
      links.set(step, stepLink(story, step, tallies[place], `#${index + 1}/${place + 1}`));
    }
    const words = el("span", el("b", story.name), story.title && el("span.facts", story.title));
    links.set(story, el("a.story", { href: `#${index + 1}` }, outcomeSign(story.outcome), words));
    lists.set(story, el("ol", story.steps.map((step) => el("li", links.get(step)))));
    return el("li", links.get(story), lists.get(story));
  });
  const element = el("nav.outline", { "aria-label": "Stories and steps", onkeydown: move }, el("ul", items));

  function move(event) {
    const shown = [...element.querySelectorAll("a")].filter((link) => link.offsetParent);
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = by && shown[shown.indexOf(event.target) + by];
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (next.matches(".step")) location.replace(next.hash);
  }

  return {
    element,
    show(story, step) {
      const current = links.get(step ?? story);
      for (const [each, list] of lists) list.hidden = each !== story;
      for (const link of links.values()) link.setAttribute("aria-current", link === current);
      const [frame, place] = [element.getBoundingClientRect(), current.getBoundingClientRect()];
      if (place.top < frame.top || place.bottom > frame.bottom) element.scrollTop += place.top - frame.top - 60;
    },
  };
}
