"""BlockDoku: place pieces on a 9×9 board to fill rows, columns and boxes."""
