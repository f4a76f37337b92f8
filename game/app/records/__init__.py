"""The runs that were played, and what is worked out from them: bests, totals and streaks."""
