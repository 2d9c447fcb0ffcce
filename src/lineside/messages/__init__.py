"""Frozen types that pass between the parts."""
