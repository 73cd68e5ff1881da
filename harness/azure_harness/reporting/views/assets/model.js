// Joins a cloud, an earlier one and the standings into the tree that is drawn.

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** A map from each key to its resource, with `change`, `before`, `standing`, `addresses` and `children`. */
export function buildModel({ cloud, earlier, standings = {} }) {
  const nodes = new Map();
  const add = (key, resource, more) =>
    nodes.set(key, { ...resource, key, kind: resource.type.toLowerCase(), children: [], ...more });
  for (const [key, resource] of Object.entries(cloud)) {
    const before = earlier?.[key];
    const change = before ? before.document !== resource.document && "changed" : earlier && "added";
    add(key, resource, { before, change });
  }
  for (const [key, resource] of Object.entries(earlier ?? {})) {
    if (!nodes.has(key)) add(key, resource, { change: "vanished", absent: true });
  }
  for (const [key, entry] of Object.entries(standings)) {
    if (!nodes.has(key) && entry.standing === "missing") add(key, entry, { absent: true });
    if (nodes.has(key)) Object.assign(nodes.get(key), { standing: entry.standing, addresses: entry.addresses });
  }
  const sorted = new Map([...nodes].sort(([, a], [, b]) => byName(a.name, b.name)));
  for (const node of sorted.values()) {
    node.holder = nearest(parentKey(node.key), sorted);
    node.holder?.children.push(node);
  }
  return sorted;
}

function parentKey(key) {
  return key.split("/").slice(0, -1).join("/");
}

/** The resource at this key or path, or else the closest one that holds it. */
export function nearest(key, nodes) {
  while (key && !nodes.has(key)) key = parentKey(key);
  return nodes.get(key);
}

export function isNotable(node) {
  return Boolean(node.change) || (Boolean(node.standing) && node.standing !== "managed");
}

/** "Microsoft.Network/publicIPAddresses" as "Public IP addresses". */
export function typeLabel(type) {
  const words = type.split("/").at(-1).match(/[A-Z]{2,}(?![a-z])|[A-Z]?[a-z0-9]+/g) ?? [type];
  const text = words.map((word) => (/^[A-Z]{2}/.test(word) ? word : word.toLowerCase())).join(" ");
  return text[0].toUpperCase() + text.slice(1);
}

/** An id or a path without the subscription, the group and the namespace. */
export function shortPath(path) {
  return path.replace(/^.*\/providers\/[^/]+\/(?=.)/i, "").replace(/^\/subscriptions\/[^/]+\/(?=.)/i, "");
}
