"""From wayside sensor edges to passages and section states."""
