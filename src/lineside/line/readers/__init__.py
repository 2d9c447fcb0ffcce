"""Lines from other people's formats: GeoJSON, OpenStreetMap and lists of posts."""
