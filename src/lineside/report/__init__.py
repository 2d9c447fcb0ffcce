"""Pages, plots and exports."""
