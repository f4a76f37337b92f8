"""The files of the site, one step to a module."""
