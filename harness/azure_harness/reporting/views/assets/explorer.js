// The picture, the timeline and the details of whatever is selected in either, kept in step.
import { requestDetails, resourceDetails } from "./details.js";
import { el, fill } from "./dom.js";
import { buildModel } from "./model.js";
import { createPicture } from "./picture.js";
import { createTimeline } from "./timeline.js";

/** It fills the height that it is given. `tools` go in the picture's heading. */
export function createExplorer({ tools, whenEmpty, isLive } = {}) {
  let view = { requests: [], rules: {} };
  let nodes = new Map();
  let selection = {};
  let described;
  const actions = {
    onResource: (key) => reveal({ key }),
    onRequest: (request) => select({ number: request.number }),
  };
  const picture = createPicture({ onSelect: actions.onResource, tools, whenEmpty });
  const timeline = createTimeline({ onSelect: actions.onRequest, isLive });
  const details = el("section.panel.details", { "aria-label": "Details", tabindex: 0 });
  const selectedRequest = () => view.requests.find((each) => each.number === selection.number);

  function select(chosen) {
    selection = chosen;
    const request = selectedRequest();
    const changed = [request?.path ?? chosen.key ?? "", ...(request?.changes ?? []).map((change) => change.id)];
    timeline.select(request?.number ?? null);
    picture.highlight(changed.map((id) => id.toLowerCase()));
    describe();
    details.scrollTop = 0;
  }

  /** In a narrow window the details are far below. */
  function reveal(chosen) {
    select(chosen);
    if (details.getBoundingClientRect().top > innerHeight) details.scrollIntoView({ block: "nearest" });
  }

  /** Leaves the panel alone if it would say the same, so that a live page does not fold what was opened. */
  function describe() {
    const [request, node] = [selectedRequest(), nodes.get(selection.key)];
    const content = el(
      "div",
      (request && requestDetails(request, view.rules, actions)) ??
        (node && resourceDetails(node, view.requests, actions)) ??
        el("p.empty", "Select a request or a resource."),
    );
    if (described === content.textContent) return;
    described = content.textContent;
    const hadFocus = details.contains(document.activeElement);
    fill(details, content);
    if (hadFocus) details.focus();
  }

  return {
    element: el("div.explorer", picture.element, timeline.element, details),
    /** Call it again whenever anything changes: the filters, the selection and the focus stay. */
    show({ cloud, earlier, standings, requests = [], rules = {} }) {
      if (cloud !== view.cloud || earlier !== view.earlier || standings !== view.standings) {
        nodes = buildModel({ cloud, earlier, standings });
        picture.show(nodes);
      }
      view = { cloud, earlier, standings, requests, rules };
      timeline.show(requests);
      describe();
    },
    /** Takes `{number}` of a request, `{key}` of a resource, or `{}`. */
    select,
    /** Selects, and brings the details into sight. */
    reveal,
    /** Takes "all", "writes" or "refusals". */
    filterRequests: timeline.setFilter,
  };
}
