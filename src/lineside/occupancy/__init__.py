"""Wayside sensors' edges in; passages and the states of sections out."""
