// What the page says of itself: whether it is live, which states it compares with, and what to do next.
import { badge, counted, el, fill } from "./dom.js";

const STATUSES = {
  live: ["● live", "good"],
  gone: ["✕ server gone", "bad", "The server has stopped. This is the last that it showed. If you start it again, open the new link that it prints."],
  refused: ["✕ link out of date", "bad", "This link is for an earlier server. Open the one that fakeazure printed when it last started."],
  failing: ["! not updating", "warn", "The server could not draw the cloud, and says why in its terminal. This is the last that it showed."],
};
const MOST_STATES_NAMED = 3;

/** Leaves an element alone if it would say the same, so that a screen reader hears only news. */
function say(element, ...children) {
  const content = el("div", children);
  if (content.textContent !== element.textContent) fill(element, [...content.childNodes]);
}

export function createConnectionStatus() {
  const [light, alert] = [el("span", { role: "status" }), el("div.notes", { role: "alert" })];
  return {
    light,
    alert,
    show(status) {
      const [word, tone, explanation] = STATUSES[status];
      say(light, badge(word, tone));
      say(alert, explanation && el(`p.note.${tone}`, explanation));
    },
  };
}

export function createSources() {
  const [summary, notes] = [el("span.sources"), el("div.notes")];
  const described = (state) => `${state.name} (${counted(state.resources, "resource")})`;
  return {
    summary,
    notes,
    show({ states, commands, isVeiled, dropped }) {
      const named = states.length > MOST_STATES_NAMED ? counted(states.length, "state") : states.map(described).join(", ");
      summary.title = states.map(described).join("\n");
      say(
        summary,
        commands > 0 && badge("Terraform is running, so its state may lag", "info"),
        isVeiled && badge("New values are hidden until Terraform says which are sensitive", "info"),
        dropped > 0 && badge(`${counted(dropped, "old request")} dropped`),
        el("span.facts", named ? `Beside ${named}` : "No Terraform state"),
      );
      const damaged = states.filter((state) => state.damaged);
      say(notes, damaged.map(({ name }) => el("p.note.warn", `${name} cannot be read. The marks are from what it last held.`)));
    },
  };
}

export function firstSteps() {
  return el(
    "div.first-steps",
    el("h3", "The cloud is empty"),
    el("p", "In another terminal, go to a folder with a Terraform configuration and run:"),
    el("pre", 'eval "$(fakeazure env)"\nterraform init\nterraform apply'),
    el("p.facts", "A lab's shell needs no first line. If you served with --docker, run fakeazure exec --docker -- terraform apply."),
    el("p", "Each resource and request will appear here as it happens."),
  );
}
