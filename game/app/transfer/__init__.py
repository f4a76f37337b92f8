"""Export and import. In a merge, *ours* is this device's data, and *theirs* is what comes in."""
