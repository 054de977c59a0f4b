"""The SQLite file that holds a history: opening it, its format number, and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from generator.errors import InvalidInput

FORMAT = 1
FILE_NAME = "history.sqlite3"
_APPLICATION_ID = int.from_bytes(b"LsDr")
_WAIT_SECONDS = 20


class Database:
    """One connection, shared by the server's threads. Another process may have the same file open."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()
        try:
            self._connect()
        except sqlite3.Error as error:
            raise InvalidInput(
                f"{self.path} cannot be opened as a practice history ({error}). "
                "It has not been changed. Move it away, or choose another folder with --data."
            ) from error

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Everything inside is stored together or not at all, with no other writer in between. These may nest."""
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._connection.execute(query, values).fetchall()

    def write(self, statement: str, *values: object) -> int:
        """Run a statement, and return the id of the row that it inserted, if any."""
        with self._lock:
            return self._connection.execute(statement, values).lastrowid or 0

    def _connect(self) -> None:
        self._connection = sqlite3.connect(
            self.path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            with self.transaction():
                if not self.rows("SELECT 1 FROM sqlite_master"):
                    self._create()
                self._check()
            # With a write-ahead log, a kill at any moment leaves every finished transaction and no other.
            self.rows("PRAGMA journal_mode = WAL")
            self.rows("PRAGMA synchronous = NORMAL")
        except BaseException:
            self.close()
            raise

    def _create(self) -> None:
        # `executescript` would commit first, and a kill could then leave half the tables.
        for statement in (files(__package__) / "schema.sql").read_text(encoding="utf-8").split(";\n"):
            self.write(statement)
        self.write(f"PRAGMA application_id = {_APPLICATION_ID}")
        self.write(f"PRAGMA user_version = {FORMAT}")

    def _check(self) -> None:
        [(application, found)] = self.rows("SELECT * FROM pragma_application_id, pragma_user_version")
        if application != _APPLICATION_ID:
            raise sqlite3.DatabaseError("it belongs to another program")
        if found != FORMAT:
            raise InvalidInput(
                f"{self.path} is in format {found}, and this lassodrill reads format {FORMAT}. "
                "Install a newer lassodrill to open it."
            )
        if self.rows("PRAGMA quick_check") != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged")
