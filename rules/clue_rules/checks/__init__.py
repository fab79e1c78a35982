"""One file per rule, named after its id."""
