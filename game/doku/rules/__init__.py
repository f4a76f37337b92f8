"""What a move does in BlockDoku."""
