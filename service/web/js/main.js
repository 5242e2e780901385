import { setKey } from "./api.js";
import { el } from "./dom.js";
import { readHash, restore } from "./state.js";
import casino from "./casino.js";
import deck from "./deck.js";
import redblack from "./redblack.js";
import simulations from "./simulations.js";

const VIEWS = { redblack, casino, deck, simulations };

function open() {
  const { view: asked, values } = readHash();
  const view = Object.hasOwn(VIEWS, asked) ? asked : "redblack";
  const root = el("div", { "data-view": view }, document.getElementById(view).content.cloneNode(true));
  document.querySelector("main").replaceChildren(root);
  for (const link of document.querySelectorAll("nav [data-view]")) {
    if (link.dataset.view === view) {
      link.setAttribute("aria-current", "page");
      document.title = `${link.textContent} – Odds explorer`;
    } else {
      link.removeAttribute("aria-current");
    }
  }
  restore(root, values);
  VIEWS[view](root, values);
}

addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", open);
document.querySelector("#key").addEventListener("submit", ({ target: form }) => {
  setKey(form.elements.key.value.trim());
  form.hidden = true;
  open();
});
open();
