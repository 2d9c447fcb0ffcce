"""A codec and a thin transport for each protocol."""
