"""Help with any puzzle, as far as it spoils no open contest."""
