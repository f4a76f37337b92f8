"""Finding or installing the programs that the commands need."""
