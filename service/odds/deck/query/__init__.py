"""Any draw question: steps, a mulligan, and conditions on what was drawn."""
