"""These screens have no run in play: the start page, help, records, results and settings."""
