import { el, figures, fixed, headline, percent } from "./dom.js";
import { Panel, chart } from "./panel.js";
import { offer, onEdit, save } from "./state.js";

const ONE_DECK = 26;
const LARGEST_GRID = 30;
const LARGEST_TABLE = 1000;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function advice(reply) {
  return [
    headline(reply.indifferent ? "Either: it is a tie" : reply.decision),
    figures([
      ["Score if you stop", String(reply.score)],
      ["Expected if you draw", fixed(reply.draw_value)],
      ["Next is black", percent(reply.p_black, 1)],
    ]),
  ];
}

function grid({ values, decisions }, moveTo) {
  const cell = (black, red) =>
    el(
      "td",
      {
        class: decisions[black][red],
        tabindex: -1,
        "data-at": `${black}-${red}`,
        "aria-label": `${black} black, ${red} red: ${decisions[black][red]}, ${fixed(values[black][red], 2)}`,
        onclick: () => moveTo(black, red),
        onkeydown: (event) => {
          const [down, right] = ARROWS[event.key] ?? [];
          if (values[black + down]?.[red + right] === undefined) return;
          event.preventDefault();
          moveTo(black + down, red + right);
        },
      },
      fixed(values[black][red], decisions[black][red] === "stop" ? 0 : 1),
    );
  const header = el("tr", {}, el("th"), ...values[0].map((_, red) => el("th", { scope: "col" }, red)));
  const rows = values.map((row, black) => el("tr", {}, el("th", { scope: "row" }, black), ...row.map((_, red) => cell(black, red))));
  const caption = el("caption", {}, "Black cards left ↓, red cards left →");
  return el("div", { class: "wide-scroll" }, el("table", { class: "grid", role: "grid" }, caption, header, ...rows));
}

export default function redblack(root) {
  const [decision, table] = ["decision", "table"].map((name) => new Panel(root, name));
  const form = root.querySelector("form");
  const [deal, restart, simulate] = root.querySelectorAll("[data-do]");
  const dealt = root.querySelector("[data-show=dealt]");
  let position = null;
  let tableSize = 0;

  async function showTable({ black, red }) {
    const most = Math.max(black, red);
    const size = most <= ONE_DECK ? ONE_DECK : most <= LARGEST_GRID ? LARGEST_GRID : Math.min(most, LARGEST_TABLE);
    const request = { path: "redblack/table", query: { black: size, red: size } };
    if (size > LARGEST_GRID && size > tableSize) {
      tableSize = size;
      table.show(chart(request, "The expected final score, as a heat map"));
      table.showCommand(request);
    } else if (size <= LARGEST_GRID && size !== tableSize) {
      tableSize = size;
      await table.run(request, (reply) => [grid(reply, moveTo)]);
    }
    const hadFocus = table.result.contains(document.activeElement);
    const before = root.querySelector("[aria-selected]");
    before?.removeAttribute("aria-selected");
    before?.setAttribute("tabindex", -1);
    const cell = root.querySelector(`[data-at="${position?.black}-${position?.red}"]`);
    cell?.setAttribute("aria-selected", "true");
    cell?.setAttribute("tabindex", 0);
    if (hadFocus) cell?.focus();
  }

  async function update() {
    const reply = await decision.run({ path: "redblack/decision", query: save(root) }, advice);
    if (!reply) return;
    position = { black: reply.request.black, red: reply.request.red };
    deal.disabled = position.black + position.red === 0;
    offer({ kind: "redblack", ...position }, 1000000);
    await showTable(position);
  }

  function moveTo(black, red, news = "") {
    position = { black, red };
    form.elements.black.value = black;
    form.elements.red.value = red;
    dealt.textContent = news;
    update();
  }

  deal.addEventListener("click", () => {
    const { black, red } = position ?? { black: 0, red: 0 };
    if (black + red === 0) return;
    if (Math.random() * (black + red) < black) moveTo(black - 1, red, "♠ Black: +1");
    else moveTo(black, red - 1, "♥ Red: −1");
  });
  restart.addEventListener("click", () => moveTo(ONE_DECK, ONE_DECK));
  simulate.addEventListener("click", () => offer({ kind: "redblack", ...position }, 1000000).click());
  onEdit(form, update);
  update();
}
