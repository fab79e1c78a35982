"""Benchmarks and accuracy reports. Run one with `python3 run.py perf NAME`."""
