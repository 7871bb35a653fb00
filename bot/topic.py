"""Lets one part of a process tell others what happened, without knowing them."""

from collections.abc import Callable
from typing import Generic, TypeVar

Event = TypeVar("Event")


class Topic(Generic[Event]):
    """Calls each subscriber with each event, at once. A subscriber must neither block nor raise."""

    def __init__(self) -> None:
        self._subscribers: list[Callable[[Event], None]] = []

    def subscribe(self, subscriber: Callable[[Event], None]) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Callable[[Event], None]) -> None:
        if subscriber in self._subscribers:
            self._subscribers.remove(subscriber)

    def publish(self, event: Event) -> None:
        for subscriber in self._subscribers:
            subscriber(event)
