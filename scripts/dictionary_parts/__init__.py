"""The steps of scripts/build_dictionary.py."""
