"""The parts of `locate` that deal with files and their clocks."""
