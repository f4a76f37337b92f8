"""What a move does in Block Drop."""
