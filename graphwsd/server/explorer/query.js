// Query: Cypher with the cookbook, and its results as a table or a graph.

import { action, address, api, byId, clear, current, forget, go, load, network, notes, status, submitOnControlEnter } from "./common.js";

const form = byId("query-form");
const [result, parameters] = ["result", "parameters"].map(byId);
let cookbook;
let last = {}; // the request that was last answered, and its answer

export function start(about) {
  cookbook = new Map(about.cookbook.map((recipe) => [recipe.name, recipe]));
  byId("no-neo4j").hidden = about.neo4j;
  form.hidden = result.hidden = !about.neo4j;
  form.write.hidden = !about.write;
  for (const { name, summary } of cookbook.values()) form.recipe.append(Object.assign(new Option(name), { title: summary }));
  form.recipe.onchange = () => go("query", { recipe: form.recipe.value });
  form.query.oninput = () => showParameters(given());
  form.onsubmit = (event) => {
    event.preventDefault();
    go("query", typed());
  };
  // Only this button writes. An address, which anyone may have made, never does.
  form.write.onclick = () => {
    forget(result);
    load(result, "", "Running…", async () => shown(await api("cypher", { body: { query: form.query.value, parameters: given(), write: true } }), {}));
    last = {};
  };
  submitOnControlEnter(form);
}

function given() {
  return Object.fromEntries([...parameters.querySelectorAll("input")].map((input) => [input.name, input.value]));
}

function typed() {
  const isRecipe = cookbook.get(form.recipe.value)?.query === form.query.value;
  const named = Object.entries(given()).map(([name, value]) => [`$${name}`, value]);
  return { ...(isRecipe ? { recipe: form.recipe.value } : { query: form.query.value }), ...Object.fromEntries(named) };
}

// A field for each $name of the query.
function showParameters(values) {
  const code = form.query.value.replace(/\/\/.*|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'/g, "");
  const names = new Set([...code.matchAll(/\$(\w+)/g)].map((found) => found[1]).filter((name) => name !== "lexicon"));
  parameters.replaceChildren(...[...names].map((name) =>
    element("label", "", `${name} `, Object.assign(element("input", ""), { name, value: values[name] ?? "" }))));
}

export function show(values, again) {
  if (form.hidden) return;
  if (again) last = {};
  const recipe = cookbook.get(values.recipe);
  const named = Object.entries(values).filter(([name]) => name[0] === "$").map(([name, value]) => [name.slice(1), value]);
  const defaults = Object.entries(recipe?.parameters ?? {}).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
  const focused = parameters.contains(document.activeElement) && document.activeElement.name;
  form.recipe.value = recipe?.name ?? "";
  form.query.value = recipe?.query ?? values.query ?? "";
  showParameters(Object.fromEntries([...defaults, ...named]));
  if (focused) [...parameters.querySelectorAll("input")].find((input) => input.name === focused)?.focus();
  if (!form.query.value) return clear(result, status("Choose a query from the cookbook, or write your own."));
  const body = { query: form.query.value, parameters: given() };
  forget(result);
  load(result, body, "Running…", async () => {
    if (last.key !== JSON.stringify(body)) last = { key: JSON.stringify(body), answer: await api("cypher", { body }) };
    return shown(last.answer, values);
  });
}

function shown(answer, { as = answer.picture ? "graph" : "table" }) {
  const count = answer.cells.length;
  const choice = (name, text) => Object.assign(
    action(text, () => { location.hash = address("query", { ...current()[1], as: name }); }), { ariaPressed: as === name });
  const cell = (value) => element("td", "", Array.isArray(value) ? value.flat(9).join(", ") : String(value ?? ""));
  const table = element("table", "", element("tr", "", ...answer.columns.map((name) => element("th", "", name))),
    ...answer.cells.map((row) => element("tr", "", ...row.map(cell))));
  return [
    element("div", "row", element("span", "muted", count ? `${count.toLocaleString("en")} row${count > 1 ? "s" : ""}` : "No rows. Are the parameters above the ones that you mean?"),
      ...(answer.picture ? [choice("graph", "Graph"), choice("table", "Table")] : [])),
    ...notes(answer),
    as === "graph" && answer.picture ? centred(network(answer.picture, (synset) => go("explore", { synset }))) :
      count && Object.assign(element("div", "table", table), { tabIndex: 0 }),
  ];
}

// A picture that is wider than the screen opens at its middle.
function centred(frame) {
  requestAnimationFrame(() => (frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2));
  return frame;
}
