// Each is the state of the Deck view. `marks` gives a card's tags and value.

export default {
  Magic: {
    deck: "12 Island\n8 Swamp\n4 Darkslick Shores\n4 Opt\n\n3 Negate",
    marks: { Island: ["land, blue"], Swamp: ["land, black"], "Darkslick Shores": ["land, blue, black"] },
    size: 60, draw: 7, later: 5, rule: "london", keep: "2 <= land <= 5", down_to: 6, bottom: "Opt; Swamp",
    want: "slots(blue, blue, black) and land >= 4",
  },
  "Yu-Gi-Oh": {
    deck: "3 Aluber\n3 Branded Fusion\n3 Branded Opening\n3 Ash Blossom",
    marks: { Aluber: ["starter"], "Branded Fusion": ["starter, extender"], "Branded Opening": ["extender"] },
    size: 40, draw: 6,
    want: "slots(starter, extender)",
  },
  Pokémon: {
    deck: "Pokémon: 2\n4 Charmander PAF 7\n3 Pidgey OBF 162\n\nTrainer: 2\n4 Rare Candy SVI 191\n4 Ultra Ball SVI 196",
    marks: { Charmander: ["basic"], Pidgey: ["basic"] },
    size: 60, draw: 7, mill: 6, later: 5, rule: "redraw", keep: "basic",
    want: 'Charmander and "Rare Candy"',
  },
  Hearthstone: {
    deck: "# 2x (1) Mana Wyrm\n# 2x (2) Frostbolt\n# 2x (4) Fireball",
    marks: { "Mana Wyrm": ["early"], Frostbolt: ["early"] },
    size: 30, draw: 3, later: 4, rule: "replace", hold: "early",
    want: '"Mana Wyrm" and Frostbolt',
  },
  Dominion: {
    deck: "7 Copper\n3 Estate\n2 Silver",
    marks: { Copper: ["", "1"], Silver: ["", "2"] },
    draw: 5,
    want: "value >= 5",
  },
};
