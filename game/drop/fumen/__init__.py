"""A fumen is the text in which players of falling-block games share boards, page by page."""
