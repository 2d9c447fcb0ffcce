"""Finding, reading and tracking things in pictures."""
