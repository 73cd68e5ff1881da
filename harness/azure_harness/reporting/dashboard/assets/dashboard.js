// The live page: the explorer, fed with the server's news.
import { follow } from "./connection.js";
import { el, fill, masthead, pageData } from "./dom.js";
import { createExplorer } from "./explorer.js";
import { createConnectionStatus, createSources, firstSteps } from "./status.js";

const view = { cloud: {}, earlier: undefined, standings: {}, states: [], requests: [], rules: {} };
let last = {};
let released;

const connection = createConnectionStatus();
const sources = createSources();
const compare = el("button", { type: "button", "aria-pressed": "false", onclick: toggleComparing }, "Mark changes from now");
const explorer = createExplorer({ tools: el("div.switch", compare), whenEmpty: firstSteps(), isLive: true });

function compareWith(earlier) {
  view.earlier = earlier;
  compare.setAttribute("aria-pressed", Boolean(earlier));
}

function toggleComparing() {
  compareWith(view.earlier ? undefined : view.cloud);
  explorer.show(view);
}

/** A click needs the same element under the pointer from press to release, so redrawing waits for it. */
function holdUntilReleased(event) {
  if (event.button !== 0) return;
  released = new Promise((release) => {
    for (const name of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(name, () => setTimeout(release), { once: true });
    }
  });
}

async function onNews({ cursor, requests, rules, picture, dropped }) {
  await released;
  // What an earlier edition sent may hold a value that is now known to be secret.
  if (cursor.edition !== last.edition) view.requests = [];
  if (cursor.pictures !== last.pictures) compareWith(undefined);
  last = cursor;
  view.requests = [...view.requests, ...requests].filter((request) => request.number > Number(cursor.start));
  Object.assign(view.rules, rules);
  Object.assign(view, picture);
  explorer.show(view);
  sources.show({ states: view.states, commands: Number(cursor.commands), isVeiled: cursor.veiled === "1", dropped });
}

addEventListener("pointerdown", holdUntilReleased);
fill(
  document.body,
  masthead(pageData().folder, connection.light, sources.summary),
  el("main", connection.alert, sources.notes, explorer.element),
);
follow({ onNews, onStatus: connection.show });
