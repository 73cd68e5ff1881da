// What a story's steps add up to. Each holds only what differs from the step before it.

function laidOver(whole, difference) {
  return Object.fromEntries(Object.entries({ ...whole, ...difference }).filter(([, value]) => value));
}

/** The cloud and the standings on either side of a step. */
export function momentsOf(story, step) {
  let before;
  let after = { cloud: story.given, standings: {} };
  for (const each of story.steps.slice(0, story.steps.indexOf(step) + 1)) {
    before = after;
    after = { cloud: laidOver(before.cloud, each.cloud), standings: laidOver(before.standings, each.standings) };
  }
  return { before, after };
}

/** For each step, how many resources were added, changed and vanished. */
export function talliesOf(story) {
  const cloud = { ...story.given };
  return story.steps.map((step) => {
    const tally = { added: 0, changed: 0, vanished: 0 };
    for (const [key, resource] of Object.entries(step.cloud)) {
      if (!resource) tally.vanished += 1;
      else if (!cloud[key]) tally.added += 1;
      else if (cloud[key].document !== resource.document) tally.changed += 1;
      cloud[key] = resource;
    }
    return tally;
  });
}

export function showsCause(story, request) {
  const rules = [request.rule, ...(request.effects ?? []).map((effect) => effect.rule)];
  return Boolean(story.cause) && rules.includes(story.cause);
}

/** The requests that explain a step, the most telling first. A refused read that did no harm is not one. */
export function remarkableRequests(story, { requests, passed, action }) {
  const matters = (request) => request.write || !passed || action?.failed || showsCause(story, request);
  const weight = (request) => (showsCause(story, request) ? 2 : Number(Boolean(request.refused)));
  return requests
    .filter((request) => (request.refused && matters(request)) || request.effects || request.gap || request.fault)
    .sort((a, b) => weight(b) - weight(a));
}

/** Where a reader should start: at the failure, or else the cause, or else the first change. */
export function openingStep(story) {
  const { steps } = story;
  return (
    steps.find((step) => !step.passed) ??
    steps.find((step) => step.requests.some((request) => showsCause(story, request))) ??
    steps.find((step) => step.action?.failed || step.orphans.length) ??
    steps.find((step) => Object.keys(step.cloud).length) ??
    steps[0]
  );
}
