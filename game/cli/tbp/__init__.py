"""The community's protocol for falling-block bots (TBP): one JSON message a line."""
