"""Labelled pictures: reading and writing them, splitting them, and making more."""
