// Element builders. Content is appended as nodes or text, so nothing is ever parsed as markup.

import { onSite } from './site.js';

/**
 * Attributes by name. `onclick` and its like take a function; `style` takes an object of CSS
 * properties, since the Content-Security-Policy forbids the attribute; `class` also takes a list,
 * in which false values are skipped. An attribute that is false, null or undefined is left out.
 * @typedef {Record<string, unknown>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (name.startsWith('aria-')) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name.startsWith('on')) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === 'style') for (const [property, to] of Object.entries(value)) element.style.setProperty(property, to);
    else if (name === 'href' || name === 'src') element.setAttribute(name, onSite(String(value)));
    else if (Array.isArray(value)) element.setAttribute(name, value.filter(Boolean).join(' '));
    else element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child == null || child === false) return [];
  return [typeof child === 'number' ? String(child) : child];
}

/**
 * Replaces an element's content. Focus inside it goes to the element with the same `data-key`,
 * and open `details` with a key stay open.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const keyOf = (/** @type {Element | null} */ element) => element?.getAttribute('data-key');
  const focused = parent.contains(document.activeElement) && keyOf(document.activeElement);
  const open = new Map([...parent.querySelectorAll('details')].map((one) => [keyOf(one), one.open]));
  parent.replaceChildren(...nodes(children));
  for (const details of parent.querySelectorAll('details')) {
    if (keyOf(details)) details.open = open.get(keyOf(details)) ?? details.open;
  }
  const again = focused && parent.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (again instanceof HTMLElement || again instanceof SVGElement) again.focus({ preventScroll: true });
}

/** @param {string} id of an element of `index.html` */
export function landmark(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
