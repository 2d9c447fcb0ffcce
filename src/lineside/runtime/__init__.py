"""Loops over clocks, sources and sinks that are handed in."""
