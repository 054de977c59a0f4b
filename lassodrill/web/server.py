"""Serving the app to this computer alone."""

import logging
import os
import socket

from waitress.server import create_server

from generator.errors import InvalidInput
from lassodrill.study.desk import Desk
from lassodrill.web.app import create_app
from lassodrill.web.guards import LARGEST_REQUEST

HOST = "127.0.0.1"
DEFAULT_PORT = 8642


class Server:
    def __init__(self, desk: Desk, port: int | None = None) -> None:
        """Listens at once. Requests wait until `run`."""
        self._socket = listen(port)
        self.url = f"http://{HOST}:{self._socket.getsockname()[1]}/"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page's files arrive in a burst, which is fine
        self._waitress = create_server(
            create_app(desk), sockets=[self._socket], max_request_body_size=LARGEST_REQUEST, ident="lassodrill"
        )

    def run(self) -> None:
        """Serve until Ctrl-C, which lets the requests under way finish."""
        self._waitress.run()

    def close(self) -> None:
        self._waitress.task_dispatcher.shutdown()
        self._waitress.close()


def listen(port: int | None) -> socket.socket:
    """A socket on the port that was asked for; without one, on the default port or else on any that is free."""
    try:
        return socket.create_server((HOST, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return socket.create_server((HOST, 0))
        raise InvalidInput(
            f"Port {port} cannot be used ({os.strerror(error.errno or 0)}). Choose another, or leave out --port."
        ) from error
