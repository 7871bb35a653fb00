"""The figures that /metrics serves."""

from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.guesses = Counter("pangram_guesses", "Words judged", ["verdict"], registry=registry)
        self.posts = Counter("pangram_posts", "Tries to post", ["kind", "outcome"], registry=registry)
        self.requests = Counter(
            "pangram_discord_requests", "Answers from Discord", ["status"], registry=registry
        )
        self.shed = Counter("pangram_shed", "Work dropped in a flood", ["what"], registry=registry)
        self.ticks = Counter("pangram_ticks", "Checks of what is due that ran to the end", registry=registry)
        self.servers = Gauge("pangram_servers", "Servers that this process is in", registry=registry)
        self.due = Gauge("pangram_servers_due", "Servers waiting for a post", registry=registry)
        self.loop_delay = Gauge("pangram_loop_delay_seconds", "The event loop's backlog", registry=registry)
