"""A railway of vehicles, sensors and faults, around the code that would run a real one."""
