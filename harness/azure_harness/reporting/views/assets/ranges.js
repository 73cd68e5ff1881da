// A network's address space as a bar, with its subnets to scale.
import { el } from "./dom.js";

/** `{start, size}` of an IPv4 prefix, or null for anything else. */
export function parseRange(prefix) {
  const match = /^(\d+)\.(\d+)\.(\d+)\.(\d+)\/(\d+)$/.exec(prefix ?? "");
  if (!match) return null;
  const start = match.slice(1, 5).reduce((sum, octet) => sum * 256 + Number(octet), 0);
  return { start, size: 2 ** (32 - Number(match[5])) };
}

function dotted(address) {
  return [24, 16, 8, 0].map((shift) => Math.floor(address / 2 ** shift) % 256).join(".");
}

/** Five /24s are specks in a /16, so the bar shows the smallest aligned block that holds them all. */
function blockAround(parts) {
  const first = Math.min(...parts.map((part) => part.start));
  const end = Math.max(...parts.map((part) => part.start + part.size));
  let size = 1;
  while (Math.floor(first / size) * size + size < end) size *= 2;
  return { start: Math.floor(first / size) * size, size };
}

export function rangeBar(prefix, subnets) {
  const space = parseRange(prefix);
  const parts = subnets
    .flatMap((subnet) => (subnet.ranges ?? []).map((text) => ({ subnet, text, ...parseRange(text) })))
    .filter((part) => space && part.start >= space.start && part.start < space.start + space.size);
  if (!parts.length) return null;
  const block = parts.length > 1 ? blockAround(parts) : space;
  const pieces = parts.map(({ subnet, text, start, size }) => {
    const attributes = { title: `${subnet.name} ${text}`, "data-key": subnet.key, "data-change": subnet.change };
    const piece = el("span.piece", attributes, size / block.size >= 1 / 20 && subnet.name);
    piece.style.left = `${((start - block.start) / block.size) * 100}%`;
    piece.style.width = `${(size / block.size) * 100}%`;
    return piece;
  });
  const share = block.size < space.size ? `1/${space.size / block.size} of ${prefix}` : prefix;
  const axis = [dotted(block.start), `${share}, to scale`, dotted(block.start + block.size - 1)];
  return el(
    "div.range",
    { "aria-hidden": "true" },
    el("div.bar", pieces),
    el("div.axis", axis.map((text) => el("span", text))),
  );
}
