"""The screens that have no run: start page, help, records and settings."""
