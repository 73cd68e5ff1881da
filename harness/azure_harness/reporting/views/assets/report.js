// The HTML report: the stories and their steps on the left, and the chosen step on the right.
import { badge, createSwitch, el, fill, masthead, pageData } from "./dom.js";
import { createExplorer } from "./explorer.js";
import { createOutline } from "./outline.js";
import { errorSummary, stepSummary } from "./summary.js";
import { momentsOf, openingStep, remarkableRequests } from "./steps.js";

const report = pageData();
const MOMENTS = { before: "Before", changes: "Changes", after: "After" };
const moments = createSwitch("The cloud to show", MOMENTS, showMoment);
const explorer = createExplorer({ tools: moments.element });
const outline = createOutline(report.stories);
const summary = el("section.summary", { "aria-label": "The step" });
let story;
let step;

function showMoment(moment) {
  const { before, after } = momentsOf(story, step);
  const shown = { before, after, changes: { ...after, earlier: before.cloud } }[moment];
  moments.show(moment);
  explorer.show({ ...shown, requests: step.requests, rules: story.rules });
}

/** The address is `#STORY` or `#STORY/STEP`, both counted from 1, so that a step can be linked to. */
function route() {
  const [storyNumber, stepNumber] = location.hash.slice(1).split("/").map(Number);
  const troubled = report.stories.find((each) => each.outcome !== "passed");
  story = report.stories[storyNumber - 1] ?? troubled ?? report.stories[0];
  step = story.steps[stepNumber - 1] ?? openingStep(story);
  outline.show(story, step);
  explorer.element.hidden = !step;
  fill(summary, step ? stepSummary(story, step, explorer.reveal) : errorSummary(story));
  if (!step) return;
  showMoment("changes");
  explorer.filterRequests(step.requests.some((request) => request.write) ? "writes" : "all");
  explorer.select({ number: remarkableRequests(story, step)[0]?.number });
}

const { passed, failed, inconclusive, error } = report.summary;
const started = report.started.replace("T", " ").replace("Z", " UTC");
document.body.append(
  masthead(
    report.command,
    passed > 0 && badge(`✓ ${passed} passed`, "good"),
    failed > 0 && badge(`✕ ${failed} failed`, "bad"),
    inconclusive > 0 && badge(`? ${inconclusive} inconclusive`, "warn"),
    error > 0 && badge(`! ${error} could not run`, "warn"),
    el("span.facts", `${started} · ${report.seconds.toFixed(1)} s · version ${report.fakeazure}`),
  ),
  outline.element,
  el("main", summary, explorer.element),
);
addEventListener("hashchange", route);
if (report.stories.length) route();
