// A word's candidate senses and their evidence. The pages of `explain` and the explorer share this.
"use strict";

const BASES = {
  "context": "Chosen by its context.",
  "fallback": "The context gave no evidence, or a tie.",
  "only-sense": "The word has only this sense.",
  "pinned": "This sense was pinned.",
};
const CAPTION = "The strongest evidence for the leading senses, and the words that it comes from. " +
  "A percentage is the confidence in a sense. The number at a reason is its weight, and a thicker band weighs more. " +
  "A count is how often the sense occurs in the wordnet's sample of tagged text. Point at a synset for its definition.";
const WEIGHTS = "Each reason has a weight: the larger, the more it favours this sense.";
const SMALLEST_SCALE = 0.8; // below this a picture scrolls, since its labels could not be read

// Strings among the children become text nodes, never markup.
function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children.filter((child) => child !== null && child !== undefined));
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

function candidateRow([key, confidence, score, ...evidence], [name, definition], place, best, word) {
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
  const legend = evidence.length ? element("p", "muted", WEIGHTS) : null;
  const row = element("details", "", summary, legend, ...evidence.map(evidenceLine));
  if (word.explained && scored && !evidence.length) row.append(element("p", "muted", "No evidence."));
  const facts = [key];
  if (confidence !== null) facts.push(`confidence ${Math.round(100 * confidence)}%`);
  if (scored) facts.push(`score ${scoreText} (the highest wins)`);
  row.append(element("p", "muted", facts.join(", ")));
  row.addEventListener("pointerenter", () => stress(place));
  row.addEventListener("pointerleave", () => stress(null));
  return row;
}

function stress(place) {
  const groups = [...document.querySelectorAll(".candidate")];
  const drawn = place !== null && place < groups.length;
  groups.forEach((group, at) => group.classList.toggle("faded", drawn && at !== place));
}

function evidenceFigure(picture) {
  picture.style.minWidth = `${SMALLEST_SCALE * picture.getAttribute("width")}px`;
  return element("figure", "", element("figcaption", "", CAPTION), picture);
}
