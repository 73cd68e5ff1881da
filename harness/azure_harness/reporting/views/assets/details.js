// All that is known of one request, one resource or one rule.
import { badge, el } from "./dom.js";
import { MARKS, mark } from "./marks.js";
import { shortPath } from "./model.js";
import { requestBadge, requestTarget } from "./timeline.js";

const ACTIONS = { created: "added", updated: "changed", deleted: "vanished" };
const MOST_LISTED = 40;
const CONFIDENCE = {
  recorded: "Seen in traffic from real Azure",
  reported: "Reported in a public thread",
  documented: "Stated in Microsoft's documentation",
  unverified: "Recalled or inferred",
};

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function folded(title, text, open = false) {
  if (!text) return null;
  const value = parsed(text);
  const shown = typeof value === "object" ? JSON.stringify(value, null, 2) : text;
  return el("details", { open }, el("summary", title), el("pre", shown));
}

function section(title, items) {
  if (!items?.length) return null;
  const more = items.length > MOST_LISTED && el("li.facts", `and ${items.length - MOST_LISTED} more`);
  return [el("h4", title), el("ul.plain", items.slice(0, MOST_LISTED).map((item) => el("li", item)), more)];
}

function link(text, onclick) {
  return el("button.link", { type: "button", onclick }, text);
}

function evidence(address) {
  if (!address.startsWith("https://")) return el("span", address);
  const thread = /^https:\/\/github\.com\/[^/]+\/([^/]+)\/(?:issues|pull)\/(\d+)/.exec(address);
  const text = thread ? `${thread[1]}#${thread[2]}` : address.replace(/^https:\/\/([^/]+)\/.+\/(?=.)/, "$1/…/");
  return el("a", { href: address, title: address, target: "_blank", rel: "noreferrer" }, text);
}

export function ruleCard(name, rule) {
  return el(
    "section.rule",
    el("header", el("span.label", "Rule"), el("code", name), rule && badge(rule.confidence)),
    rule && [
      el("p", rule.says),
      rule.caveat && el("p.facts", rule.caveat),
      el("p.facts.evidence", `${CONFIDENCE[rule.confidence]}.`, rule.evidence.map(evidence)),
    ],
  );
}

export function requestDetails(request, rules, { onResource }) {
  const names = new Set([request.rule, ...(request.effects ?? []).map((effect) => effect.rule)].filter(Boolean));
  const done = new Set(request.changes?.map(({ action, id }) => `${action} ${id}`));
  const followsParent = ({ action, id }) =>
    action !== "updated" && done.has(`${action} ${id.split("/").slice(0, -2).join("/")}`);
  const changes = request.changes?.filter((change) => !followsParent(change)).map(({ action, id }) => [
    mark(ACTIONS[action], action),
    link(shortPath(id), () => onResource(id.toLowerCase())),
  ]);
  const status = badge(String(request.status || "no answer"), request.refused ? "bad" : "quiet");
  return [
    el("h3", el("code", `${request.method} ${requestTarget(request)}`), status, requestBadge(request)),
    request.fault && el("p.note.warn", `A fault struck: ${request.fault}`),
    request.code && el(`p.note.${request.refused ? "bad" : "quiet"}`, el("b", request.code), " ", request.message),
    request.gap && el("p.facts", "This is a gap in fakeazure. It says nothing of what Azure would do."),
    section("What it changed", changes),
    [...names].map((name) => ruleCard(name, rules[name])),
    folded("Side effects", request.effects?.map((effect) => effect.text).join("\n")),
    folded("Request body", request.body, true),
    folded("Answer", request.answer, !request.body),
    el("p.id", request.host, request.path, request.query && `?${request.query}`),
  ];
}

/** Items that have names are matched by name, so that losing the first does not change all the others. */
function members(value) {
  const named = Array.isArray(value) && value.every((item) => typeof (item?.name ?? item?.id) === "string");
  const entries = named ? value.map((item) => [item.name ?? shortPath(item.id), item]) : Object.entries(value);
  return new Map(entries.map(([name, item]) => [Array.isArray(value) ? `[${name}]` : `.${name}`, item]));
}

function differences(before, after, path = "") {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const hasMembers = (value) => value !== null && typeof value === "object";
  if (!hasMembers(before) || !hasMembers(after)) return [{ path: path.slice(1), before, after }];
  const [old, now] = [members(before), members(after)];
  const names = new Set([...old.keys(), ...now.keys()]);
  return [...names].flatMap((name) => differences(old.get(name), now.get(name), path + name));
}

function difference({ path, before, after }) {
  const short = (value) => JSON.stringify(value).replace(/^(.{160}).+/s, "$1…");
  return el(
    "div.difference",
    el("code", path),
    before !== undefined && el("del", `− ${short(before)}`),
    after !== undefined && el("ins", `+ ${short(after)}`),
  );
}

export function resourceDetails(node, requests, { onResource, onRequest }) {
  const touches = (request) =>
    request.changes?.some((change) => change.id.toLowerCase() === node.key) ||
    (request.refused && request.path.toLowerCase() === node.key);
  const writes = requests.filter(touches).map((request) => [
    link(`${request.method} ${requestTarget(request)}`, () => onRequest(request)),
    requestBadge(request),
  ]);
  const content = parsed(node.document);
  const changes = node.change === "changed" ? differences(parsed(node.before.document), content) : [];
  const children = node.children.map((child) => link(shortPath(child.id), () => onResource(child.key)));
  return [
    el("h3", node.name, el("span.facts", node.type)),
    el("p.id", node.id),
    [node.change, node.standing].map((name) => name && el("p", mark(name), " ", MARKS[name][2])),
    section("In the state as", node.addresses?.map((address) => el("code", address))),
    section("What changed", changes.map(difference)),
    section("Requests that wrote to it", writes),
    section("Tags", Object.entries(content?.tags ?? {}).map(([name, value]) => el("code", `${name} = ${value}`))),
    section("Holds", children),
    folded(node.absent ? "As it was" : "As Azure shows it", node.document),
  ];
}
