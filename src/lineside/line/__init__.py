"""What a railway is: chainage, board styles, tracks, posts and sections."""
