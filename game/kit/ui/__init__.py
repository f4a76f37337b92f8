"""Events come in and frames go out. These modules describe both, and what is drawn and heard."""
