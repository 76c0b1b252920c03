// Explore: a word's senses, a synset and its neighbourhood, paths, and where text mentions it.

import { action, address, api, byId, clear, current, forget, go, link, load, network, notes, spaced, status } from "./common.js";
import * as read from "./read.js";

const PARTS = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
const MOST_OPENED = 12;
const MOST_LISTED = 40;

const form = byId("find");
const parts = ["synset", "neighbourhood", "relations", "path", "mentions"].map(byId);
const [summary, neighbourhood, relations, path, mentions] = parts;
const [senses, suggestions] = ["senses", "suggestions"].map(byId);
let hasNeo4j;
let grown; // the synset that was last chosen in the picture

const toSynset = (name) => link(spaced(name), address("explore", { synset: name }));
const joined = (items, joint) => items.flatMap((item, at) => (at ? [joint, item] : [item]));

// A part of the view changes its own values in the address, and leaves the others as they are now.
const change = (values) => go("explore", { ...current()[1], ...values });

function changing(text, values) {
  const onclick = (event) => {
    event.preventDefault();
    change(values);
  };
  return Object.assign(link(text, address("explore", { ...current()[1], ...values })), { onclick });
}

export function start(about) {
  hasNeo4j = about.neo4j;
  form.onsubmit = (event) => {
    event.preventDefault();
    go("explore", { word: form.word.value.trim() });
  };
  form.onkeydown = (event) => {
    const stops = [form.word, ...suggestions.querySelectorAll("a")];
    const next = stops[stops.indexOf(event.target) + { ArrowUp: -1, ArrowDown: 1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
  form.word.oninput = () => {
    const prefix = form.word.value.trim();
    if (!prefix) return clear(suggestions);
    load(suggestions, prefix, "", async () => {
      const { words } = await api("words", { query: { prefix } });
      const links = words.map((word) => link(spaced(word), address("explore", { word })));
      return links.length ? joined(links, " ") : [element("span", "muted", "No word begins so.")];
    });
  };
}

export async function show(values, again) {
  if (again) forget(senses, ...parts);
  // Mentions are sought in the text under Read, so the address must hold that too.
  if (values.text && !read.text()) read.adopt(values.text);
  if (read.text()) history.replaceState(null, "", address("explore", (values = { ...values, text: read.text() })));
  const { word, synset } = values;
  form.word.value = spaced(word ?? "");
  clear(suggestions);
  if (!word && !synset) {
    const examples = ["bank", "light", "violin"].map((each) => link(each, address("explore", { word: each })));
    clear(senses, element("p", "muted", "Find a word to see its meanings, such as ", ...joined(examples, ", "), "."));
  }
  if (synset) showSynset(values);
  else parts.forEach((part) => clear(part));
  if (!word && !synset) return;
  await load(senses, word ?? synset, "Looking it up…", async () => {
    const lemma = word ?? (await api("synset", { query: { name: synset } })).lemmas[0];
    return lemma ? senseList(lemma, (await api("senses", { query: { word: lemma } })).rows) : [];
  });
  const links = [...senses.querySelectorAll("a")];
  for (const each of links) each.ariaCurrent = each.dataset.synset === synset ? "true" : null;
  if (!synset && links.length && location.hash === address("explore", values)) location.replace(links[0].href);
}

function senseList(word, rows) {
  return rows.map((row) => {
    const share = row.frequency === null ? "" : `, about ${row.frequency} of 100 uses`;
    const item = link(element("b", "", row.synonyms.map(spaced).join(", ")), address("explore", { word, synset: row.synset }));
    item.append(element("span", "", `${PARTS[row.pos]}${share}`), row.definition);
    item.dataset.synset = row.synset;
    return item;
  });
}

function showSynset(values) {
  const { synset, to, corpus } = values;
  let asking;
  const described = () => (asking ??= api("synset", { query: { name: synset } }));
  load(summary, synset, "Looking it up…", async () => description(await described()));
  load(relations, synset, "", async () => relationList(await described().catch(() => ({ rows: [] }))));
  const opened = [synset, ...(values.open?.split(" ") ?? [])];
  load(neighbourhood, opened, "Drawing…", () => picture(values, opened)).then(() => {
    const box = [...neighbourhood.querySelectorAll("[data-synset]")].find((each) => each.dataset.synset === (grown ?? synset));
    const frame = neighbourhood.querySelector(".picture");
    if (box && grown) box.focus();
    else if (box) frame.scrollLeft += box.getBoundingClientRect().x - frame.getBoundingClientRect().x - frame.clientWidth / 2 + 40;
    grown = undefined;
  });
  load(path, [synset, to], "Looking for a path…", () => pathPart(values));
  load(mentions, [synset, corpus, read.text()], "Searching…", () => mentionPart(values));
}

function description(synset) {
  const phrases = synset.senses.flatMap((sense) => sense.phrases).slice(0, 8);
  const hierarchies = synset.rows.filter((row) => row.path.length).map((row) =>
    element("p", "", ...joined(row.path.slice(1).map(toSynset), " › ")));
  return [
    element("h1", "", synset.lemmas.map(spaced).join(", ") || synset.name),
    element("p", "muted", [synset.name, synset.supersense, synset.id].filter(Boolean).join(" · ")),
    element("p", "", synset.definition),
    ...synset.examples.map((example) => element("p", "muted", `“${example}”`)),
    phrases.length && element("p", "", element("span", "muted", "Typical phrases (model-written): "), phrases.join(" · ")),
    hierarchies.length && element("h2", "", "It is a kind of"),
    ...hierarchies,
  ];
}

function relationList({ rows }) {
  const groups = Map.groupBy(rows.filter((row) => !row.path.length), (row) => row.relation);
  const lines = [...groups].map(([relation, members]) => {
    const all = members.map((row) => Object.assign(toSynset(row.synset), { title: row.definition }));
    const line = element("p", "", element("span", "muted", `${spaced(relation)}: `), ...joined(all.slice(0, MOST_LISTED), ", "));
    const more = action(`and ${all.length - MOST_LISTED} more`, () => more.replaceWith(...joined(all.slice(MOST_LISTED), ", ")));
    if (all.length > MOST_LISTED) line.append(", ", more);
    return line;
  });
  return lines.length ? [element("h2", "", "Relations"), ...lines] : [];
}

async function picture(values, opened) {
  const answer = await api("picture", { body: { synsets: opened } });
  const choose = (name) => {
    if (opened.includes(name)) return name === values.synset ? change({ open: "" }) : go("explore", { synset: name });
    grown = name;
    change({ open: [...opened.slice(1), name].slice(1 - MOST_OPENED).join(" ") });
  };
  const hint = "Choose a box to add its neighbours, and again to go there. An arrow leads from a kind to what it is a kind of, and from a part to its whole.";
  return [element("h2", "", "Neighbourhood"), network(answer.picture, choose), element("p", "muted", hint), ...notes(answer)];
}

async function pathPart(values) {
  const { synset, to = "" } = values;
  const input = Object.assign(element("input", ""), { value: to, placeholder: "A word or a sense", ariaLabel: "The path's other end" });
  const ask = element("form", "row", input, element("button", "", "Show the path"));
  ask.onsubmit = (event) => {
    event.preventDefault();
    change({ to: input.value.trim() });
  };
  const content = [element("h2", "", "Path to another sense"), ask];
  if (!to) return content;
  try {
    const choices = new Map((await api("senses", { query: { word: to } })).rows.map((row) => [row.synset, row.definition]));
    if (choices.size > 1) {
      return [...content, element("p", "muted", "Which sense?"), ...[...choices].map(([name, definition]) =>
        element("p", "", changing(name, { to: name }), ` ${definition}`))];
    }
    const answer = await api("paths", { query: { a: synset, b: [...choices.keys()][0] } });
    const common = answer.rows.filter((row) => row.relation === "lowest_common_hypernym").map((row) => toSynset(row.synset));
    const shortest = answer.rows.find((row) => row.relation === "shortest_path");
    const steps = shortest?.path.flatMap((name, at) =>
      [at ? element("span", "muted", ` –${spaced(shortest.relations[at - 1])}→ `) : "", toSynset(name)]);
    return [...content, element("p", "", ...(steps ?? ["No path joins them."])),
      common.length && element("p", "", "Both are a kind of ", ...joined(common, " and "), "."),
      network(answer.picture, (name) => go("explore", { synset: name }))];
  } catch (error) {
    return [...content, status(error.message, true)];
  }
}

async function mentionPart(values) {
  const content = [element("h2", "", "Sentences that mention any kind of it")];
  let names = [];
  try {
    if (hasNeo4j) names = (await api("corpora")).rows.map((row) => row.corpus);
  } catch (error) {
    content.push(status(error.message));
  }
  const text = read.text()?.trim() ? read.text() : undefined;
  const corpus = values.corpus ?? (text ? undefined : names[0]);
  if (!corpus && !text) {
    return [...content, status("Give a text under Read, or store many with `graphwsd corpus add`.")];
  }
  const sources = [...(text ? [["The text under Read", undefined]] : []), ...names.map((name) => [name, name])];
  content.push(element("div", "row", ...sources.map(([title, name]) =>
    Object.assign(action(title, () => change({ corpus: name })), { ariaPressed: name === corpus }))));
  const answer = await api("search", { body: { senses: [values.synset], ...(corpus ? { corpus } : { text }) } });
  const sentences = [...Map.groupBy(answer.annotations, (row) => `${row.sentence} ${row.doc}`).values()].map(marked);
  return [...content, ...(sentences.length ? sentences : [element("p", "muted", "None.")]), ...notes(answer)];
}

function marked(rows) {
  const line = element("p", "", rows[0].doc ? element("span", "muted", `${rows[0].doc}: `) : null);
  let rest = rows[0].sentence_text;
  for (const { text, synset } of rows) {
    const at = rest.search(new RegExp(`(?<![\\p{L}])${text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}(?![\\p{L}])`, "u"));
    if (at < 0) continue;
    line.append(rest.slice(0, at), Object.assign(element("mark", "", text), { title: synset }));
    rest = rest.slice(at + text.length);
  }
  line.append(rest);
  return line;
}
