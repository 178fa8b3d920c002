// @ts-check
// The remembered switches. Each is an attribute of <html>, which early.js sets and the CSS reads.
import { keepingPlace } from "./place.js";

const page = document.documentElement;
const night = matchMedia("(prefers-color-scheme: dark)");
const inputs = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".switches input"))];

/** @param {string} name */
const byDefault = (name) => name === "dark" && night.matches;

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`rulebook ${name}`, value);
  } catch {
    // A browser may refuse storage. The choice then lasts for this page.
  }
}

function showStates() {
  for (const input of inputs) {
    const state = page.getAttribute(`data-${input.name}`);
    input.checked = state ? state === "on" : byDefault(input.name);
  }
}

/**
 * @param {string} name
 * @param {string} state "on", "off", or empty for the default
 */
function apply(name, state) {
  if (state === (page.getAttribute(`data-${name}`) ?? "")) return;
  keepingPlace(() => {
    page.setAttribute(`data-${name}`, state);
    if (name === "rules-only") document.querySelector(":target")?.classList.add("put-away");
    if (name === "python") document.querySelectorAll("details.code").forEach((panel) => panel.toggleAttribute("open", state === "on"));
  });
  showStates();
}

/**
 * A switch that is put back to its default is forgotten, so the colours follow the device again.
 * @param {string} name
 * @param {boolean} on
 */
function choose(name, on) {
  const chosen = on ? "on" : "off";
  const state = on === byDefault(name) ? "" : chosen;
  remember(name, state);
  apply(name, state);
}

export function watchSwitches() {
  showStates();
  night.addEventListener("change", showStates);
  for (const input of inputs) input.addEventListener("change", () => choose(input.name, input.checked));
  document.querySelector(".examples-off button")?.addEventListener("click", () => choose("rules-only", false));
  // Back can bring up a page that was frozen before a switch changed.
  addEventListener("pageshow", ({ persisted }) => {
    try {
      if (persisted) for (const { name } of inputs) apply(name, localStorage.getItem(`rulebook ${name}`) ?? "");
    } catch {
      // With no storage, nothing has changed.
    }
  });
}
