from typing import Any

from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from irmgard_site.postgresql.watchdog import watch


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # Failing at once also clears the requests that have queued behind the first.
        watch.raise_if_frozen()
        try:
            return super().get_new_connection(conn_params)
        except PoolTimeout:
            watch.check_soon()
            raise
