import { filledIn, typed } from "./api.js";
import EXAMPLES from "./deck-examples.js";
import { el, figures, fixed, headline, hint, percent, table } from "./dom.js";
import { Panel, chart } from "./panel.js";
import { hashFor, offer, onEdit, restore, save } from "./state.js";

const MULLIGAN_FIELDS = { london: ["keep", "down_to", "bottom"], redraw: ["keep"], replace: ["hold"] };

const parts = (text, separator) => text.split(separator).map((part) => part.trim()).filter(Boolean);
const asState = (example) => ({ ...example, marks: JSON.stringify(example.marks) });

// By card name, [tags, value] as typed. A Map, since a card may be named "constructor".
function readMarks(text) {
  try {
    return new Map(Object.entries(JSON.parse(text)).map(([name, mark]) => [name, [...mark].map(String)]));
  } catch {
    return new Map();
  }
}

function steps(values) {
  const opener = { draw: typed(values.draw.trim()), as: "opener" };
  if (Object.hasOwn(MULLIGAN_FIELDS, values.rule)) {
    opener.mulligan = { rule: values.rule, ...filledIn(values, MULLIGAN_FIELDS[values.rule]) };
    if (values.rule === "replace") opener.mulligan.hold = parts(values.hold, ";");
    if (opener.mulligan.bottom) opener.mulligan.bottom = parts(values.bottom, ";");
  }
  const { mill, later } = filledIn(values, ["mill", "later"]);
  return [opener, mill && { mill, as: "prizes" }, later && { draw: later }].filter(Boolean);
}

function question(values, marks) {
  const tags = new Map();
  for (const [name, [own = ""]] of marks) for (const tag of parts(own, ",")) tags.set(tag, [...(tags.get(tag) ?? []), name]);
  const worth = [...marks].filter(([, [, value]]) => value?.trim()).map(([name, [, value]]) => [name, typed(value.trim())]);
  return {
    deck: values.deck,
    ...filledIn(values, ["size"]),
    ...(tags.size ? { tags: Object.fromEntries(tags) } : {}),
    ...(worth.length ? { values: Object.fromEntries(worth) } : {}),
    steps: steps(values),
    want: values.want,
    ...filledIn(values, ["given"], String),
  };
}

function inputFor(field) {
  if (/^steps\.[1-9]\d*\.draw$/.test(field)) return "later";
  return { steps: "draw", "steps.0.mulligan": "rule" }[field] ?? (field.startsWith("steps.") ? field.split(".").at(-1) : field);
}

function odds(request, reply) {
  const pairs = Object.entries(reply.means).map(([name, mean]) => [`Mean ${name}`, fixed(mean, 2)]);
  if (reply.mean_value !== undefined) pairs.push(["Mean value", fixed(reply.mean_value, 2)]);
  if (reply.mean_mulligans !== undefined) pairs.push(["Mean mulligans", fixed(reply.mean_mulligans, 2)]);
  return [headline(percent(reply.probability)), figures(pairs), chart(request, "The chance after each draw")];
}

export default function deck(root, saved) {
  const [list, answer] = ["list", "answer"].map((name) => new Panel(root, name));
  const [listForm, questionForm] = root.querySelectorAll("form");
  const state = saved.deck === undefined ? asState(EXAMPLES.Magic) : saved;
  let marks = readMarks(state.marks);
  const current = () => question(save(root, { marks: JSON.stringify(Object.fromEntries(marks)) }), marks);
  const offerDeals = () => offer({ kind: "deck", ...current() }, 1000000);

  function ask() {
    for (const label of root.querySelectorAll("[data-rules]")) {
      label.hidden = !label.dataset.rules.split(" ").includes(questionForm.elements.rule.value);
    }
    const request = { path: "deck/query", body: current() };
    offerDeals();
    if (request.body.want.trim()) answer.run(request, (reply) => odds(request, reply), inputFor);
    else answer.show(hint("Write what you want to draw."));
  }

  function markField(name, place, label, size) {
    const onchange = ({ target }) => {
      marks.set(name, Object.assign(["", ""], marks.get(name), { [place]: target.value }));
      ask();
    };
    return el("input", { value: marks.get(name)?.[place] ?? "", size, "aria-label": `${label} of ${name}`, onchange });
  }

  function reading({ format, size, deck: cards, tags, left_out: leftOut }) {
    marks = new Map([...marks].filter(([name]) => Object.hasOwn(cards, name)));
    const rows = Object.entries(cards).map(([name, count]) => [name, count, markField(name, 0, "Tags", 16), markField(name, 1, "Value", 2)]);
    return [
      hint(`Read as ${format}: ${size} cards.`),
      table("The cards", ["Card", "Count", "Your tags", "Value"], rows),
      Object.keys(tags).length ? hint(`The list's own tags: ${Object.keys(tags).join(", ")}.`) : null,
      leftOut.length ? hint(`Left out: ${leftOut.map((it) => `${it.count} ${it.name} (${it.section})`).join(", ")}.`) : null,
    ];
  }

  async function read() {
    if (await list.run({ path: "deck/parse", text: current().deck }, reading, () => "deck")) ask();
    else answer.show();
  }

  for (const [name, example] of Object.entries(EXAMPLES)) {
    const onclick = () => (location.hash = hashFor("deck", asState(example)));
    root.querySelector("[data-show=examples]").append(el("button", { class: "quiet", onclick }, name));
  }
  restore(root, state);
  onEdit(listForm, read);
  onEdit(questionForm, ask);
  root.querySelector("[data-do=simulate]").addEventListener("click", () => offerDeals().click());
  read();
}
