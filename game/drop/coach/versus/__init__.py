"""The bot that plays for attack, and the opponent that it makes in a match."""
