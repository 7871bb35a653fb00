"""What a long-running process needs, whatever it serves: tasks, backoff, throttles and metrics."""
