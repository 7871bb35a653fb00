"""The packed search: finds the words that some letters can spell, without looking at most of the list."""
