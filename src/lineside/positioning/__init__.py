"""From posts, odometer, GNSS and video motion to a position with an interval."""
