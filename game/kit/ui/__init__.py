"""Events in and frames out, and what is drawn and heard."""
