"use strict";

const BASES = {
  "context": "Chosen by its context.",
  "fallback": "The context gave no evidence, or a tie.",
  "only-sense": "The word has only this sense.",
  "pinned": "This sense was pinned.",
};
const CAPTION = "The strongest evidence for the leading senses, and the words that it comes from. " +
  "A thicker band weighs more. Point at a synset for its definition.";
const SMALLEST_SCALE = 0.8; // below this a picture scrolls, since its labels could not be read

const text = document.querySelector("main");
const panel = document.getElementById("panel");
const buttons = text.getElementsByTagName("button");
const parsed = new Map();
let chosen = null;
let marked = [];

function data(script) {
  if (!parsed.has(script)) parsed.set(script, JSON.parse(script.textContent));
  return parsed.get(script);
}

function wordOf(button) {
  const [start, basis, explained, candidates, further, interpretations] =
    data(button.closest("section").querySelector("script"))[button.value];
  return { start, basis, explained, candidates, further, interpretations };
}

// Strings among the children become text nodes, never markup.
function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children.filter((child) => child !== null));
  return made;
}

// A long name may wrap between its words.
function breakable(name) {
  return name.split(/(?<=_)/).flatMap((part) => [part, document.createElement("wbr")]);
}

function figureText(value) {
  return String(Number(value.toPrecision(3)));
}

function evidenceLine([weight, about, word, , route]) {
  const heading = about || word || "";
  const from = word && !heading.includes(word) ? ` (${word})` : "";
  return element("p", "", element("b", "", figureText(weight)), ` ${heading}${from}`,
    route ? element("span", "route", route) : null);
}

function candidateRow([key, confidence, score, ...evidence], place, best, word) {
  const [name, definition] = data(document.getElementById("senses"))[key];
  const share = confidence ?? (best > 0 && score !== null ? Math.max(score, 0) / best : null);
  const bar = element("span", share === null ? "" : "bar", element("span", ""));
  bar.firstChild.style.width = `${100 * share}%`;
  const scored = score !== null && (word.basis === "context" || word.basis === "fallback");
  const scoreText = scored ? figureText(score) : "";
  const summary = element("summary", "",
    element("span", "name", ...breakable(name)),
    bar,
    element("span", "figure", confidence === null ? scoreText : `${Math.round(100 * confidence)}%`),
    element("span", "definition", definition));
  const row = element("details", "", summary, ...evidence.map(evidenceLine));
  if (word.explained && scored && !evidence.length) row.append(element("p", "muted", "No evidence."));
  row.append(element("p", "muted", scored ? `${key}, score ${scoreText}` : key));
  row.addEventListener("pointerenter", () => stress(place));
  row.addEventListener("pointerleave", () => stress(null));
  return row;
}

function interpretationList([heading, ...best]) {
  const rows = best.map(([score, ...names]) =>
    element("p", "", element("b", "", score.toPrecision(4)), ` ${names.join(", ")}`));
  return element("div", "interpretations", element("h2", "", heading), ...rows);
}

function stress(place) {
  const groups = [...panel.querySelectorAll(".candidate")];
  const drawn = place !== null && place < groups.length;
  groups.forEach((group, at) => group.classList.toggle("faded", drawn && at !== place));
}

function pictureOf(button) {
  const stored = button.closest("section").querySelector(`template[data-word="${button.value}"]`);
  if (!stored) return [];
  const picture = stored.content.firstElementChild.cloneNode(true);
  picture.style.minWidth = `${SMALLEST_SCALE * picture.getAttribute("width")}px`;
  return [element("figure", "", picture, element("figcaption", "", CAPTION))];
}

function choose(button) {
  const word = wordOf(button);
  const [, , best, ...evidence] = word.candidates[0];
  const starts = new Set(evidence.map((each) => each[3]));
  for (const each of marked) each.classList.remove("chosen", "context");
  marked = [...button.closest("section").getElementsByTagName("button")]
    .filter((each) => starts.has(wordOf(each).start));
  for (const each of marked) each.classList.add("context");
  marked.push(chosen = button);
  button.classList.add("chosen");

  const more = word.explained ? " Click a sense for why." : "";
  const senses = element("div", "senses",
    element("h1", "", button.textContent),
    element("p", "muted", BASES[word.basis] + (evidence.length ? more : "")),
    ...word.candidates.map((each, place) => candidateRow(each, place, best, word)),
    ...Object.entries(word.further).map(([name, value]) =>
      element("p", "", element("b", "", `${name}: `), [value].flat().join(", ") || "none")),
    word.interpretations ? interpretationList(word.interpretations) : null);
  panel.replaceChildren(senses, ...pictureOf(button));
  panel.scrollTop = 0;
}

text.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button) choose(button);
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const next = buttons[Array.prototype.indexOf.call(buttons, chosen) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
  choose(next);
});

// Open on the first word that has evidence to show.
const first = text.querySelector("template");
if (first) {
  const button = first.closest("section").querySelector(`button[value="${first.dataset.word}"]`);
  if (button) {
    choose(button);
    text.scrollTop = button.getBoundingClientRect().top - text.getBoundingClientRect().top - 40;
  }
}
