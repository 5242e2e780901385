import { ask, filledIn } from "./api.js";
import { BlackjackPanels } from "./blackjack.js";
import { el, figures, fixed, hint, percent, setOptions, table, words } from "./dom.js";
import { Panel, chart } from "./panel.js";
import { offer, onEdit, restore, save } from "./state.js";

const AMOUNTS = ["bankroll", "stake", "rounds", "goal", "stop_loss", "table_max"];

function ruleField({ name, description, allowed, default: usual }) {
  // A blank field is the default, which may depend on the other rules.
  const input = allowed ? el("select", { name }) : el("input", { name, placeholder: usual === "" ? "none" : usual, size: 8 });
  if (allowed) setOptions(input, allowed, usual);
  return el("label", { title: description }, name[0].toUpperCase() + words(name).slice(1), input);
}

function edgeList(request, { bets }) {
  const rows = bets
    .toSorted((a, b) => a.house_edge - b.house_edge)
    .map((bet) => [words(bet.bet), ...[bet.house_edge, bet.house_edge_resolved, bet.element_of_risk].map((edge) => percent(edge, 3)), percent(bet.p_win)]);
  const more = el("details", {}, el("summary", {}, "As a chart"));
  more.addEventListener("toggle", () => more.append(chart(request, "The edges, ranked")), { once: true });
  return [table("House edges", ["Bet", "Edge", "Without pushes", "Of all money put up", "Wins"], rows), more];
}

function outlook(request, reply) {
  const { goal, stop_loss: stopLoss } = reply.request;
  const pairs = [
    ["Ruined", percent(reply.p_ruin)],
    goal && ["Reach the goal", percent(reply.p_goal)],
    stopLoss && ["Stop at the loss", percent(reply.p_stop_loss)],
    ["End ahead", percent(reply.p_ahead)],
    ["Expected bankroll", fixed(reply.expected_bankroll, 2)],
    ["Expected rounds", fixed(reply.expected_rounds, 1)],
  ];
  return [figures(pairs.filter(Boolean)), chart(request, "The bankroll by round, with its quantiles")];
}

export default async function casino(root, saved) {
  const [edges, bankroll] = ["edges", "bankroll"].map((name) => new Panel(root, name));
  const blackjack = new BlackjackPanels(root);
  const [rulesForm, adviserForm, planForm] = root.querySelectorAll("form");
  const { games } = await ask({ path: "casino/games" }).catch((problem) => edges.fail(problem) ?? {});
  if (!games) return;
  let game;

  function showRules() {
    game = games.find((it) => it.game === rulesForm.elements.game.value);
    root.querySelector("[data-show=rules]").replaceChildren(...game.rule_options.map(ruleField));
    root.querySelector("[data-show=description]").textContent = game.description;
    blackjack.setVisible(game.game === "blackjack");
  }

  function rules() {
    const values = save(root);
    const changed = game.rule_options.filter(({ name, allowed, default: usual }) => !allowed || values[name] !== String(usual));
    return filledIn(values, changed.map(({ name }) => name));
  }

  const namedBet = () => ({ game: game.game, bet: planForm.elements.bet.value, rules: rules() });
  const plan = () => ({ ...namedBet(), ...filledIn(save(root), AMOUNTS), system: planForm.elements.system.value });
  const offerPlayers = () => offer({ kind: "bankroll", ...plan() }, 100000);

  function updateBankroll() {
    const request = { path: "casino/bankroll", body: plan() };
    offerPlayers();
    if (request.body.game === "blackjack" && request.body.bet === "main") {
      bankroll.show(hint("Blackjack's bankroll is found by simulation: choose “Simulate the players”."));
      bankroll.showCommand({ path: "simulations", query: { wait: 60 }, body: { kind: "bankroll", trials: 100000, ...request.body } });
    } else {
      bankroll.run(request, (reply) => outlook(request, reply));
    }
  }

  async function update(bet = planForm.elements.bet.value) {
    if (rulesForm.elements.game.value !== game.game) showRules();
    const request = { path: `casino/${game.game}/edges`, query: rules() };
    const reply = await edges.run(request, (found) => edgeList(request, found));
    if (!reply) {
      for (const panel of [bankroll, blackjack.adviser, blackjack.strategy]) panel.show();
      return;
    }
    setOptions(planForm.elements.bet, reply.bets.map((it) => it.bet), bet);
    updateBankroll();
    if (game.game === "blackjack") {
      blackjack.advise(rules(), save(root));
      blackjack.showChart(rules());
    }
  }

  setOptions(rulesForm.elements.game, games.map((it) => it.game), saved.game);
  showRules();
  restore(rulesForm, { ...saved, game: game.game });
  onEdit(rulesForm, update);
  onEdit(adviserForm, () => blackjack.advise(rules(), save(root)));
  onEdit(planForm, updateBankroll);
  root.querySelector("[data-do=simulate]").addEventListener("click", () => offerPlayers().click());
  root.querySelector("[data-do=simulate-bet]").addEventListener("click", () => offer({ kind: "bet", ...namedBet() }, 10000000).click());
  update(saved.bet ?? "red");
}
