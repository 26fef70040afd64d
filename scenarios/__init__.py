"""The built-in scenario packs, one folder each. The engine finds them by looking."""
