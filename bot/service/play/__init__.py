"""Playing a round: guesses, what a player sees of it, clues, and what is held back."""
