// Read: a text with its senses, why each was chosen, and corrections.

import {
  action, address, api, byId, characters, clear, current, forget, go, link, load, notes,
  parsedPicture, spaced, status, submitOnControlEnter,
} from "./common.js";

const EXAMPLE = "We fished for trout from the muddy bank of the river. Later the bank approved our loan.";
const MOST_REASONS = 3; // for each sense, so that the others stay in view; the picture has more
const LONGEST_LABEL = 40;

const form = byId("read-form");
const [reading, panel, corrections] = ["reading", "word", "corrections"].map(byId);
let mostCharacters;
let asked = {}; // the text and its options, as the API takes them

export const text = () => asked.text;

// Take a text from another view's address.
export function adopt(text) {
  asked = { text };
  document.querySelector("nav a").href = address("read", asked);
}

export function start(about) {
  mostCharacters = about.most_characters;
  for (const [name, description] of Object.entries(about.methods)) {
    form.elements.method.append(Object.assign(new Option(`${name}: ${description}`, name), { title: description }));
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    const { text, method, about } = form.elements;
    if (characters(text.value).length > mostCharacters) return tooLong();
    go("read", { text: text.value, method: method.value === "ppr" ? "" : method.value, about: about.value });
  };
  form.elements.method.onchange = () => form.requestSubmit();
  form.elements.file.onchange = openFile;
  submitOnControlEnter(form);
  reading.addEventListener("keydown", step);
}

function tooLong() {
  clear(panel);
  clear(reading, status(`The explorer takes up to ${mostCharacters.toLocaleString("en")} characters. ` +
    "For more, use `graphwsd disambiguate -i FILE`.", true));
}

async function openFile({ target }) {
  const [file] = target.files;
  if (!file) return;
  if (file.size > 4 * mostCharacters) return tooLong();
  const bytes = new Uint8Array(await file.arrayBuffer());
  target.value = "";
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  let content = new TextDecoder(marked).decode(bytes);
  if (!marked && content.includes("\ufffd")) content = new TextDecoder("windows-1252").decode(bytes);
  if (content.includes("\0")) return clear(reading, status(`${file.name} is not plain text. Save it as .txt first.`, true));
  form.elements.text.value = content;
  form.requestSubmit();
}

export async function show({ text = "", method = "ppr", about = "", at }, again) {
  if (again) forget(reading, panel, corrections);
  if (JSON.stringify(asked) !== JSON.stringify({ text, method, about })) {
    asked = { text, method, about };
    for (const [name, value] of Object.entries(asked)) form.elements[name].value = value;
  }
  load(corrections, "", "", async () => correctionList(await api("edits")));
  if (!text.trim()) {
    clear(panel);
    return clear(reading, element("p", "muted", "Each word gets its meaning from WordNet. Give a text, or ",
      link("try an example", address("read", { text: EXAMPLE })), "."));
  }
  const body = { ...asked, with: ["synonyms"] };
  const loading = load(reading, body, "Reading…", async () => passage(await api("disambiguate", { body })));
  if (!at) clear(panel, status("Choose a word to see its other senses, and why this one won."));
  const reasons = at && load(panel, [body, at], "Looking for the reasons…", () => wordPanel(Number(at)));
  await loading;
  for (const button of reading.querySelectorAll(".text button")) button.classList.toggle("chosen", button.value === at);
  // On a phone the panel covers the lower half of the screen.
  if (at) reasons.then(() => reading.querySelector(".chosen")?.scrollIntoView({ block: "nearest" }));
}

// A few plain words for a sense: the start of its definition, or synonyms if that is long.
function label({ synonyms, definition }) {
  const plain = definition.replace(/\([^)]*\)\s*/g, "").replace(/^(an?|the|any of.*?) /, "").split(/[;:]/)[0].trim();
  const words = synonyms.slice(0, 2).map(spaced).join(", ");
  return plain.length > LONGEST_LABEL && words ? words : plain || definition;
}

function passage(answer) {
  const letters = characters(asked.text);
  const paragraphs = [element("p", "")];
  let at = 0;
  const plain = (end) => letters.slice(at, end).join("").split(/\n\s*\n/).forEach((part, place) => {
    if (place) paragraphs.push(element("p", ""));
    paragraphs.at(-1).append(part);
  });
  for (const word of answer.annotations) {
    plain(word.start);
    const isDoubtful = word.basis === "fallback" || (word.confidence ?? 1) < 0.5;
    const button = element("button", word.basis === "only-sense" ? "only" : isDoubtful ? "doubt" : "", word.text);
    Object.assign(button, { value: word.start, title: word.definition, tabIndex: at ? -1 : 0, onclick: choose });
    button.dataset.sense = label(word);
    paragraphs.at(-1).append(button);
    at = word.end;
  }
  plain();
  if (!answer.annotations.length) return [...notes(answer), status("No word here has a sense.")];
  const legend = element("p", "legend muted", element("span", "", "chosen by context"), " ",
    element("span", "doubt", "in doubt"), " ", element("span", "only", "only sense"), " ←\u00a0→\u00a0next\u00a0word");
  const save = action("Download as JSON Lines", () => download(answer.annotations));
  return [element("div", "text", ...paragraphs), ...notes(answer), legend, element("div", "row", save)];
}

function choose({ currentTarget: button }) {
  for (const each of reading.querySelectorAll(".text button")) each.tabIndex = each === button ? 0 : -1;
  location.hash = address("read", { ...current()[1], at: button.value });
}

function step(event) {
  const buttons = [...reading.querySelectorAll(".text button")];
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const next = buttons.includes(event.target) && !event.altKey && buttons[buttons.indexOf(event.target) + way];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

function download(rows) {
  const file = new Blob(rows.map((row) => `${JSON.stringify(row)}\n`), { type: "application/jsonl" });
  const anchor = Object.assign(link("", URL.createObjectURL(file)), { download: "senses.jsonl" });
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}

function route(path) {
  const steps = path.map((each) => `${each.forward ? `-${each.relation}->` : `<-${each.relation}-`} ${each.target}`);
  return path.length ? [path[0].source, ...steps].join(" ") : "";
}

async function wordPanel(start) {
  const [word] = (await api("explain", { body: { ...asked, start, pictures: true } })).rows;
  if (!word) return [status("This word has no sense now.")];
  const rows = word.candidates.map((each, place) => {
    const evidence = each.evidence.slice(0, MOST_REASONS).map((e) => [e.weight, e.text, e.word, e.start, route(e.path)]);
    const row = candidateRow([each.key, each.confidence, each.score, ...evidence], [each.synset, each.definition],
      place, word.candidates[0].score, { basis: word.basis, explained: true });
    row.open = place === 0;
    row.querySelector("summary").after(element("div", "row",
      place ? action("This sense is right here", () => correct(word, each.key, false)) : null,
      word.candidates.length > 1 ? action("Prefer it everywhere", () => correct(word, each.key, true)) : null,
      link("Explore", address("explore", { word: word.lemma, synset: each.synset }))));
    return row;
  });
  const hint = word.candidates.length > 1 ? " Open a sense for its evidence, or to choose it." : "";
  const isCorrected = word.candidates[0].evidence.some((each) => each.text.startsWith("a phrase of your edits"));
  const basis = isCorrected ? "Chosen with your edits file." : BASES[word.basis];
  const close = action("Close", () => go("read", { ...current()[1], at: undefined }));
  close.classList.add("close");
  return [
    element("div", "senses", close, element("h1", "", word.text), element("p", "muted", basis + hint), ...rows,
      element("div", "row", action(`“${word.text}” never has a sense`, () => correct(word, null, true)))),
    word.picture && evidenceFigure(parsedPicture(word.picture)),
  ];
}

function correct({ text: word, start, end }, key, always) {
  const body = { text: asked.text, start, end, key };
  return change(async () => {
    const edits = await api("edits/add", { body: { ...body, always } });
    // A preference can lose to strong evidence. Then this place gets a phrase too, which cannot.
    const { annotation } = key && always ? await api("sense", { body: { ...asked, word, start } }) : {};
    return annotation && annotation.key !== key ? api("edits/add", { body }) : edits;
  });
}

async function change(save) {
  forget(corrections);
  await load(corrections, "", "Saving…", async () => correctionList(await save()));
  forget(reading, panel);
  if (corrections.querySelector(".failed")) return corrections.scrollIntoView({ block: "nearest" });
  await show(current()[1]);
  (reading.querySelector(".chosen") ?? reading.querySelector(".text button"))?.focus();
}

function correctionList({ lines }) {
  const items = lines.slice(-50).reverse().map((line) =>
    element("li", "", element("code", "", line), action("Take back", () => change(() => api("edits/remove", { body: { line } })))));
  const heading = lines.length > items.length ? `The last ${items.length} lines of your edits file` : "Your edits file";
  return items.length ? [element("h2", "", heading), element("ul", "", ...items)] : [];
}
