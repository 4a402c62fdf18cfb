"""The saves, which the app reaches through `engine.store`. docs/saves.md has the format."""
