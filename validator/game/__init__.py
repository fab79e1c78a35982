"""The game as a pure fold over a log of events: `decide` turns a move into one, `apply` folds it."""
