// Shows the view that the address names.

import { address, api, byId, current } from "./common.js";
import * as explore from "./explore.js";
import * as query from "./query.js";
import * as read from "./read.js";

const views = { read, explore, query };

function show(again) {
  const [named, values] = current();
  const view = Object.hasOwn(views, named) ? named : "read";
  for (const tab of document.querySelectorAll("nav a")) {
    const isShown = tab.dataset.view === view;
    byId(tab.dataset.view).hidden = !isShown;
    if (!isShown) {
      tab.removeAttribute("aria-current");
      continue;
    }
    tab.setAttribute("aria-current", "page");
    tab.href = address(view, values); // so that the view is as it was left
    document.title = `${tab.textContent} – graphwsd`;
  }
  views[view].show(values, again);
}

async function start() {
  const line = byId("status");
  line.className = "status";
  line.textContent = "Asking the server…";
  let about;
  try {
    about = await api("about");
  } catch (error) {
    const isFirstTry = error.status === 401 && !sessionStorage.getItem("token");
    line.classList.toggle("failed", !isFirstTry);
    line.textContent = error.status !== 401 ? error.message :
      isFirstTry ? "This server needs the token that it was started with." : "That token is wrong.";
    byId("token").hidden = error.status !== 401;
    return;
  }
  line.textContent = "";
  byId("token").hidden = true;
  byId("wordnet").textContent = about.wordnet;
  for (const view of Object.values(views)) view.start(about);
  addEventListener("hashchange", () => show(false));
  addEventListener("again", () => show(true));
  show(false);
}

byId("token").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", event.target.token.value.trim());
  start();
};
start();
