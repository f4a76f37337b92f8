"""Block Drop's hints, reviews, solver and bots. docs/coach.md explains how they search."""
