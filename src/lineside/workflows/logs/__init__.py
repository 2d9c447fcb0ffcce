"""GNSS and odometer logs, as people save them."""

from lineside.workflows.logs.gnss import read_gnss
from lineside.workflows.logs.odometer import read_odometer

__all__ = ["read_gnss", "read_odometer"]
