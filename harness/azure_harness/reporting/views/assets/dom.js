// The only way that elements are made. A string always becomes a text node, so data can never become markup.

/** `el("button.chip", {title, onclick}, ...children)`. The attributes are optional; false and null are skipped. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, rest);
}

/** Replaces an element's children. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

/** The data that `build_page` was given. */
export function pageData() {
  const { shared, data } = JSON.parse(document.getElementById("page-data").textContent);
  const unpack = (value) => {
    if (value === null || typeof value !== "object") return value;
    if (typeof value.$ === "number") return shared[value.$];
    for (const name of Object.keys(value)) value[name] = unpack(value[name]);
    return value;
  };
  return unpack(data);
}

/** The bar at the top of every page. */
export function masthead(subject, ...children) {
  return el("header.masthead", el("h1", el("span.brand", "fakeazure"), " ", subject), children);
}

/** A word in a pill. The tone is good, bad, warn, info or quiet. */
export function badge(text, tone = "quiet") {
  return el(`span.badge.${tone}`, text);
}

/** A row of buttons of which one is pressed. `labels` maps each value to its text. */
export function createSwitch(name, labels, onChoose) {
  const buttons = new Map(
    Object.entries(labels).map(([value, label]) => [
      value,
      el("button", { type: "button", onclick: () => onChoose(value) }, label),
    ]),
  );
  return {
    element: el("div.switch", { role: "group", "aria-label": name }, [...buttons.values()]),
    show(chosen, counts = {}) {
      for (const [value, button] of buttons) {
        button.setAttribute("aria-pressed", value === chosen);
        fill(button, labels[value], value in counts && [" ", el("span.count", String(counts[value]))]);
      }
    },
  };
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Items by the key that `keyOf` gives each, in order of first appearance. */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
