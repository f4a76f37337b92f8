"""Makes the files of the site. Each module is one step, and assembly.py calls them in order."""
