// What the views share: the address, the API, and parts of the page that load.
// `element` comes from candidates.js. Users' text only ever becomes text nodes.

const SMALLEST_NETWORK = 0.7; // below this scale it scrolls, since its labels could not be read

export const byId = (id) => document.getElementById(id);

// The address is `#view?name=value`, so that it can be reloaded and shared, and no text is logged.
export function address(view, values = {}) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return `#${view}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

export function current() {
  const [view, query] = location.hash.slice(1).split(/\?(.*)/s);
  return [view, Object.fromEntries(new URLSearchParams(query))];
}

export function go(view, values) {
  if (location.hash === address(view, values)) dispatchEvent(new CustomEvent("again"));
  else location.hash = address(view, values);
}

export async function api(route, { body, query } = {}) {
  const token = sessionStorage.getItem("token");
  let response;
  try {
    response = await fetch(`api/${route}${query ? `?${new URLSearchParams(query)}` : ""}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    });
  } catch {
    throw new Error("The server does not answer. Is `graphwsd serve` still running?");
  }
  const answer = await response.json().catch(() => ({ error: `The server failed (${response.status}).` }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

export function status(message, failed = false) {
  const parts = message.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element("code", "", part) : part));
  const line = element("p", failed ? "status failed" : "status", ...parts.filter(Boolean));
  line.setAttribute("role", failed ? "alert" : "status");
  return line;
}

const shown = new WeakMap();

// Fill a part of the page with what `make` gives, unless it shows `key` already. Of two loads, the
// later one counts.
export async function load(part, key, message, make) {
  const turn = { key: JSON.stringify(key) };
  if (shown.get(part)?.key === turn.key) return;
  shown.set(part, turn);
  part.querySelector(":scope > .status")?.remove();
  part.prepend(status(message));
  part.setAttribute("aria-busy", "true");
  let content;
  try {
    content = await make();
  } catch (error) {
    turn.key = undefined;
    content = [status(error.message, true)];
  }
  if (shown.get(part) !== turn) return;
  part.replaceChildren(...content.filter(Boolean));
  part.removeAttribute("aria-busy");
}

export function clear(part, ...content) {
  shown.delete(part);
  part.replaceChildren(...content);
  part.removeAttribute("aria-busy");
}

export function forget(...parts) {
  for (const part of parts) shown.delete(part);
}

export function link(text, href) {
  return Object.assign(element("a", "", text), { href });
}

export function action(text, onclick) {
  return Object.assign(element("button", "action", text), { type: "button", onclick });
}

export function notes(answer) {
  return (answer.notes ?? []).map((note) => element("p", "muted", note));
}

export const spaced = (lemma) => lemma.replaceAll("_", " ");

export function parsedPicture(text) {
  return document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);
}

// A picture of a network, whose synsets can be chosen by mouse or keyboard.
export function network(text, choose) {
  const picture = parsedPicture(text);
  picture.setAttribute("role", "group");
  picture.style.minWidth = `${SMALLEST_NETWORK * picture.getAttribute("width")}px`;
  for (const box of picture.querySelectorAll("[data-synset]")) {
    box.setAttribute("tabindex", 0);
    box.setAttribute("role", "button");
    box.onclick = () => choose(box.dataset.synset);
    box.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(box.dataset.synset);
    };
  }
  return element("div", "picture", picture);
}

// The API counts offsets in characters, and JavaScript in halves of some.
export const characters = (text) => Array.from(text);

export function submitOnControlEnter(form) {
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}
