"""The clue rules and the house rules that tune them. Private: use `validator`."""
