"""`pangram demo`: the real bot and a throwaway database, on simcord's page in a browser."""
