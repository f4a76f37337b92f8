"""Everything around a run, written once for both games."""
