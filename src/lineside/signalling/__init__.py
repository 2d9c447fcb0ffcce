"""From the states of sections to an authority for each vehicle."""
