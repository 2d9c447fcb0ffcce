"""The networks and their trainers: the only code that imports torch."""
