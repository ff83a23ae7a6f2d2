"""What is kept on disk: settings, bests and keys. See docs/storage.md."""
