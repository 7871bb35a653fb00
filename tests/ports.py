"""Ports for the servers that tests start."""

import socket


def free_port():
    """A loopback port that nothing listens on, and that the system won't hand to a parallel test.

    A closed connection keeps its port reserved for a minute, except for a server that asks for it by number.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        return listener.getsockname()[1]
