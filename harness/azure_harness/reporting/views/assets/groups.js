// Lays out one resource group: its locks, networks, stamps and deployments, and then the rest by type.
import { counted, el, grouped } from "./dom.js";
import { facts, resourceButton } from "./marks.js";
import { isNotable, typeLabel } from "./model.js";
import { parseRange, rangeBar } from "./ranges.js";

export const GROUP = "microsoft.resources/resourcegroups";
const NETWORK = "microsoft.network/virtualnetworks";
const SUBNET = `${NETWORK}/subnets`;
const PLAN = "microsoft.web/serverfarms";
const DEPLOYMENT = "microsoft.resources/deployments";
const LOCK = "microsoft.authorization/locks";
const ATTACHED = {
  "microsoft.network/networksecuritygroups": "NSG",
  "microsoft.network/routetables": "routes",
  "microsoft.network/natgateways": "NAT",
};

/** Draws groups of one model. `isWanted` says which resources pass the picture's filter, if it has one. */
export function createGroupDrawer(nodes, isWanted) {
  const all = [...nodes.values()];
  const known = (keys) => (keys ?? []).map((key) => nodes.get(key)).filter(Boolean);
  const subnetsOf = (node) => known([node, ...known(node.interfaces)].flatMap((each) => each.subnets ?? []));
  const seats = all
    .flatMap((node) => [...new Set(subnetsOf(node))].map((subnet) => ({ node, subnet })))
    .filter(({ node, subnet }) => !node.holder?.subnets?.includes(subnet.key));
  const makers = new Map(all.flatMap((node) => known(node.made).map((made) => [made, node])));
  const seatsIn = grouped(seats, (seat) => seat.subnet);
  const appsOn = grouped(all, (node) => nodes.get(node.plan));
  const sitters = (subnet) => (seatsIn.get(subnet) ?? []).map((seat) => seat.node);

  const shown = new Set();
  const reveal = (node) => {
    if (!node || shown.has(node)) return;
    shown.add(node);
    [node.holder, nodes.get(node.plan), makers.get(node), ...subnetsOf(node)].forEach(reveal);
  };
  all.filter(isWanted ?? Boolean).forEach(reveal);
  const visible = (list) => list.filter((node) => shown.has(node));
  const ofKind = (list, kind) => visible(list).filter((node) => node.kind === kind);

  // A child is mostly a setting, so it is only counted unless there is something to say about it.
  function standsOut(node) {
    const followsHolder = node.change && node.change !== "changed" && node.change === node.holder.change;
    const isNews = isNotable(node) && !(followsHolder && !node.standing);
    return isWanted?.(node) || node.kind === LOCK || node.standing || isNews || node.children.some(standsOut);
  }

  function childChips(node, except) {
    const children = visible(node.children).filter((child) => child.kind !== except && standsOut(child));
    return children.map((child) => chip(child, "child"));
  }

  function chip(node, look = "whole") {
    const label = node.kind === LOCK ? "lock" : look === "child" && node.type.split("/").at(-1);
    const button = resourceButton(`chip.${node.kind === LOCK ? "lock" : look}`, node, facts(label, node.facts));
    const children = [GROUP, NETWORK].includes(node.kind) ? [] : childChips(node); // They have their own place.
    return children.length ? el("span.family", button, children) : button;
  }

  function chips(list) {
    return list.flat().length > 0 && el("div.chips", list);
  }

  function subnetRow(subnet) {
    const attached = known(subnet.attached).map((node) => `${ATTACHED[node.kind]} ${node.name}`);
    const range = el("span.cidr", (subnet.ranges ?? []).join(", "));
    return el(
      "li",
      resourceButton("row", subnet, range, facts(attached)),
      chips(childChips(subnet)),
      byType(visible(sitters(subnet))),
    );
  }

  function network(node) {
    const start = (subnet) => parseRange(subnet.ranges?.[0])?.start ?? 2 ** 32;
    const subnets = ofKind(node.children, SUBNET).sort((a, b) => start(a) - start(b));
    const everySubnet = node.children.filter((child) => child.kind === SUBNET);
    return card(
      "network",
      "Network",
      resourceButton("title", node, el("span.cidr", (node.ranges ?? []).join(", ")), facts(node.facts)),
      (node.ranges ?? []).map((prefix) => rangeBar(prefix, everySubnet)),
      subnets.length > 0 && el("ul.rows", subnets.map(subnetRow)),
      chips(childChips(node, SUBNET)),
    );
  }

  function stamp([name, plans]) {
    const rows = plans.map((plan) => {
      const apps = visible(appsOn.get(plan) ?? []).filter((app) => !app.holder?.plan);
      const row = resourceButton("row", plan, facts("plan", plan.facts, !apps.length && !plan.absent && "no apps"));
      return el("li", row, chips([childChips(plan), apps.map((app) => chip(app))]));
    });
    return card("stamp", "Stamp", el("span.cidr", name ?? "unknown"), el("ul.rows", rows));
  }

  function deployment(node) {
    const made = known(node.made);
    const title = resourceButton("title", node, facts(node.facts, `made ${counted(made.length, "resource")}`));
    return card("deployment", "Deployment", title, chips(childChips(node)), byType(visible(made)));
  }

  function card(look, label, title, ...content) {
    return el(`section.card.${look}`, el("header", el("span.label", label), title), content);
  }

  function byType(members) {
    const types = [...grouped(members, (node) => node.kind)].sort(([a], [b]) => a.localeCompare(b));
    const rows = types.map(([, list]) => [
      el("dt", { title: list[0].type }, typeLabel(list[0].type), list.length > 1 && ` (${list.length})`),
      el("dd", chips(list.map((node) => chip(node)))),
    ]);
    return rows.length > 0 && el("dl.types", rows);
  }

  /** `group` is null for what lies outside every group. */
  return function drawGroup(group, everyMember) {
    const members = visible(everyMember);
    if (!members.length && !shown.has(group)) return null;
    const isPlaced = (node) =>
      [NETWORK, PLAN, DEPLOYMENT, LOCK].includes(node.kind) ||
      nodes.get(node.plan)?.holder === group ||
      makers.get(node)?.holder === group ||
      subnetsOf(node).some((subnet) => subnet.holder?.holder === group);
    const cards = [
      ofKind(members, NETWORK).map(network),
      [...grouped(ofKind(members, PLAN), (plan) => plan.stamp)].map(stamp),
      ofKind(members, DEPLOYMENT).map(deployment),
    ].flat();
    const title = group ? resourceButton("title", group, facts(group.location, group.facts)) : "Outside any group";
    return el(
      "section.group",
      el("header", group && el("span.label", "Group"), title, ofKind(members, LOCK).map((lock) => chip(lock))),
      cards.length > 0 && el("div.cards", cards),
      byType(members.filter((node) => !isPlaced(node))),
    );
  };
}
