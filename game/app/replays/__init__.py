"""Links, the viewer and sharing."""
