"""Hashing a password takes much memory and a whole core, so each process does one at a time."""

from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.hashers import Argon2PasswordHasher

from accounts.db_connection import release_connection

_queue = ThreadPoolExecutor(1, thread_name_prefix="passwords")


class QueuedHasher(Argon2PasswordHasher):
    # Twice the work that OWASP asks for at this memory, on one thread in place of Django's eight.
    memory_cost = 46 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        release_connection()
        return _queue.submit(super().encode, password, salt).result()

    def verify(self, password: str, encoded: str) -> bool:
        release_connection()
        return _queue.submit(super().verify, password, encoded).result()

    def must_update(self, encoded: str) -> bool:
        # Older hashes are stronger, and replacing one would sign its account out everywhere else.
        return False
