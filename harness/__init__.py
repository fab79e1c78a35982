"""What the tests and the benchmarks share: real servers, games, and scores on labelled cases."""
