"""Timestamped frames in and out."""
