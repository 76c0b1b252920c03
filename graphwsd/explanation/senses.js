// The page of `explain`. It follows candidates.js.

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

function interpretationList([heading, ...best]) {
  const rows = best.map(([score, ...names]) =>
    element("p", "", element("b", "", score.toPrecision(4)), ` ${names.join(", ")}`));
  return element("div", "interpretations", element("h2", "", heading), ...rows);
}

function pictureOf(button) {
  const stored = button.closest("section").querySelector(`template[data-word="${button.value}"]`);
  return stored ? [evidenceFigure(stored.content.firstElementChild.cloneNode(true))] : [];
}

function choose(button) {
  const word = wordOf(button);
  const [, confidence, best, ...evidence] = word.candidates[0];
  const starts = new Set(evidence.map((each) => each[3]));
  for (const each of marked) each.classList.remove("chosen", "context");
  marked = [...button.closest("section").getElementsByTagName("button")]
    .filter((each) => starts.has(wordOf(each).start));
  for (const each of marked) each.classList.add("context");
  marked.push(chosen = button);
  button.classList.add("chosen");

  const more = word.explained ? " Click a sense for why." : "";
  const isScored = best !== null && (word.basis === "context" || word.basis === "fallback");
  const figures = confidence !== null ? " A percentage is the confidence in that sense."
    : isScored ? " A number is that sense's score, and the highest wins." : "";
  const senses = element("div", "senses",
    element("h1", "", button.textContent),
    element("p", "muted", BASES[word.basis] + figures + (evidence.length ? more : "")),
    ...word.candidates.map((each, place) =>
      candidateRow(each, data(document.getElementById("senses"))[each[0]], place, best, word)),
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
