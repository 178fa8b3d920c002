// A table's rulings travel as `?rules=id:option,id:option`, and are kept in the browser.
import { RULING, showEdition } from "./editions.js";
import { banner, button, copyLink, data, el, root, say, stored } from "./page.js";

const pairs = (text) => (text ?? "").split(",").map((pair) => pair.trim()).filter(Boolean);
const written = (chosen) => Object.entries(chosen).map((pair) => pair.join(":")).sort().join(",");

/** The edition has its own switch, so it needs no banner and no notes. */
const besidesEdition = (chosen) => Object.keys(chosen).filter((id) => id !== RULING);

/** The rulings in use in this browser, by id. */
export const houseRules = () => Object.fromEntries(pairs(stored.get("house rules")).map((pair) => pair.split(":")));

function sort(text, rulings) {
  const [chosen, unknown] = [{}, []];
  for (const pair of pairs(text)) {
    const [id, option, extra] = pair.split(":");
    const readings = rulings.find((ruling) => ruling.id === id)?.readings ?? [];
    if (extra === undefined && readings.some((reading) => reading.option === option)) chosen[id] = option;
    else unknown.push(pair);
  }
  return { chosen, unknown };
}

function keep(chosen) {
  stored.set("house rules", written(chosen));
  stored.set("house banner", "");
  showEdition(chosen[RULING]);
}

function show(chosen, rulings) {
  document.querySelectorAll(".at-your-table, .banner.house").forEach((old) => old.remove());
  document.querySelectorAll(".yours").forEach((old) => old.classList.remove("yours"));
  for (const { id, title, url, concerns, readings } of rulings.filter((ruling) => besidesEdition(chosen).includes(ruling.id))) {
    const { text } = readings.find((reading) => reading.option === chosen[id]);
    for (const section of [id, ...concerns].map((one) => document.getElementById(one))) {
      const label = el("a", { href: new URL(url, root), title }, say("script.house-yours"));
      section?.querySelector("h2").after(el("p", { class: "at-your-table" }, el("b", {}, label, ": "), text));
    }
    const boxes = [...(document.getElementById(id)?.querySelectorAll(".reading") ?? [])];
    const yours = boxes.find((box) => box.querySelector("[data-option]").dataset.option === chosen[id]);
    yours?.classList.add("yours");
    if (yours && yours !== boxes[0]) boxes[0].before(yours);
  }
  if (besidesEdition(chosen).length && stored.get("house banner") !== "dismissed" && !document.querySelector(".house-rules")) {
    const dismiss = button(say("script.house-dismiss"), () => {
      stored.set("house banner", "dismissed");
      box.remove();
    });
    const link = el("a", { href: new URL("house-rules.html", root) }, say("script.house-see"));
    const box = banner(say("script.house-banner"), link, dismiss);
    box.classList.add("house");
  }
  fillForm(chosen);
}

const form = document.querySelector(".house-rules");

function fillForm(chosen) {
  if (!form) return;
  for (const radio of form.querySelectorAll("[type=radio]")) {
    radio.checked = radio.name in chosen ? radio.value === chosen[radio.name] : radio.defaultChecked;
  }
  form.elements["house-link"].value = `${new URL("house-rules.html", root)}?rules=${written(chosen)}`;
}

function watchForm() {
  const adopt = (chosen) => {
    keep(chosen);
    fillForm(chosen);
  };
  form.onchange = () => {
    const changed = [...form.querySelectorAll(":checked")].filter((radio) => !radio.defaultChecked);
    adopt(Object.fromEntries(changed.map((radio) => [radio.name, radio.value])));
  };
  form.onreset = (event) => {
    event.preventDefault();
    adopt({});
  };
  addEventListener("edition", () => fillForm(houseRules()));
  form.onsubmit = (event) => event.preventDefault();
  form.elements["house-copy"].onclick = ({ target }) => copyLink(form.elements["house-link"].value, target);
}

export async function applyHouseRules() {
  const address = new URL(location);
  const [offered, kept] = [address.searchParams.get("rules"), stored.get("house rules")];
  if (form) {
    watchForm();
    fillForm(houseRules());
  }
  if (offered === null && !kept) return;
  const rulings = await data("_static/rulings.json");
  const [mine, theirs] = [sort(kept, rulings), sort(offered, rulings)];
  const settle = (chosen) => {
    if (chosen !== mine.chosen) keep(chosen);
    address.searchParams.delete("rules");
    history.replaceState(null, "", address);
    show(chosen, rulings);
  };
  const unknown = [...new Set([...mine.unknown, ...theirs.unknown])];
  if (unknown.length) banner(say("script.house-unknown", { value: unknown.join(", ") }));
  // A reader who has only picked an edition keeps it, unless the link speaks of 5e.
  const hers = Object.keys(theirs.chosen).some((id) => id.startsWith("dnd5e.")) ? theirs.chosen : { ...mine.chosen, ...theirs.chosen };
  const onlyEdition = RULING in mine.chosen && !besidesEdition(mine.chosen).length;
  if (offered === null) show(mine.chosen, rulings);
  else if (onlyEdition && offered && hers[RULING] === mine.chosen[RULING]) settle(hers);
  else if (!kept || written(mine.chosen) === written(theirs.chosen)) settle(theirs.chosen);
  else {
    show(mine.chosen, rulings);
    const answer = (chosen) => () => {
      question.remove();
      settle(chosen);
    };
    const question = banner(
      say("script.house-conflict"),
      button(say("script.house-replace"), answer(theirs.chosen)),
      button(say("script.house-keep"), answer(mine.chosen)),
    );
  }
}
