"""index.html, and the checks that hold it and the bridge to Python."""
