"""Eyes for a railway from cheap sensors."""
