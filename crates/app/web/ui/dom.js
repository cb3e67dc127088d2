// Builds elements. Strings become text nodes, so users' text can never be markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes @param {Child[]} children */
export function h(tag, attributes = {}, ...children) {
  return built(document.createElement(tag), attributes, children);
}

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused !== element && element.contains(focused);
  element.replaceChildren(...children.flatMap((child) => child || []));
  // The keyboard goes on from where its control was, and not from the top of the page.
  if (hadFocus && element instanceof HTMLElement) {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
  return element;
}

/** @param {string} name @param {Child[]} children */
export function box(name, ...children) {
  return h("div", { class: name }, ...children);
}

/** @param {string} label @param {() => unknown} action @param {Attributes} [attributes] */
export function button(label, action, attributes) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => element.ariaDisabled === "true" || action());
  return element;
}

/** Unlike `disabled`, this does not take the keyboard's focus away. @param {Element} control @param {boolean} isEnabled */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {() => unknown} action @param {Child[]} children */
export function form(action, ...children) {
  const element = h("form", { class: "row" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/** @param {string} heading @param {Child[]} children */
export function panel(heading, ...children) {
  return h("section", { class: "panel" }, h("h2", {}, heading), ...children);
}

/** @param {string} text */
export function help(text) {
  return h("p", { class: "help" }, text);
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  const name = h("span", {}, text);
  // A list's options would otherwise be read as part of its name.
  control.ariaLabel = text;
  const isSwitch = control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type);
  return isSwitch ? h("label", { class: "switch" }, control, name) : h("label", {}, name, control);
}

/** @param {[string, string][]} options Each value, and its label. @param {string} [chosen] */
export function select(options, chosen) {
  const option = (/** @type {string[]} */ [value, label]) => h("option", { value, selected: value === chosen }, label);
  return h("select", {}, ...options.map(option));
}

/** What may be wider than the screen, and can be scrolled by the keyboard too. @param {string} label @param {Child[]} children */
export function scrolling(label, ...children) {
  return h("div", { class: "scrolling", tabindex: 0, role: "group", "aria-label": label }, ...children);
}

/** On a narrow screen, words about a board lie over the bottom of the page, so the board goes to the top. @param {Element} board */
export function makeRoomBelow(board) {
  if (matchMedia("(width < 56rem)").matches) board.scrollIntoView();
}

/** @param {string} label @param {string} href */
export function linkButton(label, href) {
  return h("a", { class: "button", href }, label);
}
