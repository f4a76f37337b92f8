"""Block Drop: steer falling pieces to fill rows."""
