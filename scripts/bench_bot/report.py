"""Prints figures, and remembers whether one missed its target."""

import math


class Report:
    def __init__(self) -> None:
        self.missed = False

    def note(self, what: str, figures: str) -> None:
        print(f"{what}: {figures}", flush=True)

    def judge(self, what: str, figures: str, value: float, least: float = 0, most: float = math.inf) -> None:
        met = least <= value <= most
        self.missed |= not met
        target = f"at least {least:.3g}" if least else f"at most {most}"
        self.note(what, f"{figures}; {value:.3g} ({target}: {'met' if met else 'MISSED'})")
