"""The app holds everything around a run, such as screens and storage, once for all games."""
