import { figures, fixed, headline, hint, table } from "./dom.js";
import { Panel, chart } from "./panel.js";

// The two cards that only blackjack shows.
export class BlackjackPanels {
  constructor(root) {
    this.adviser = new Panel(root, "adviser");
    this.strategy = new Panel(root, "strategy");
  }

  setVisible(visible) {
    this.adviser.card.hidden = this.strategy.card.hidden = !visible;
  }

  advise(rules, { hand, dealer }) {
    return this.adviser.run({ path: "casino/blackjack/decision", query: { hand, dealer, ...rules } }, (reply) => [
      headline(reply.action),
      figures(Object.entries(reply.values).map(([action, value]) => [action, fixed(value)])),
    ]);
  }

  showChart(rules) {
    const request = { path: "casino/blackjack/strategy", query: rules };
    return this.strategy.run(request, ({ exceptions }) => {
      const rows = exceptions.map((it) => [it.hand, it.dealer, it.action, it.chart_action]);
      return [
        chart(request, "The strategy chart, by hand and up card"),
        rows.length ? hint("Where the exact cards change the play:") : null,
        rows.length ? table("Exceptions", ["Hand", "Dealer", "Play", "Chart says"], rows) : null,
      ];
    });
  }
}
