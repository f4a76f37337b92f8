"""The tuner of the bots' weights. See docs/tuning.md."""
