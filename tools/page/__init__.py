"""Renders index.html, and checks that the HTML and the JavaScript use the names in Python."""
