"""From signs and keys to motor commands."""
