"""Keeps released Python names importable after they move or are renamed.

Each of the three packages imports this file first. Our own code uses only the new names:
tests/upgrade/test_aliases.py checks that.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

# Released name -> today's name, in one of two forms. Before a colon, use today's module name.
#   "old.module": "new.module"
#   "module:old": "new", or "other.module:new"
ALIASES = {
    "accounts.access": "accounts.decorators",
    "accounts.adapter:logger": "accounts.mail:logger",
    "games.admin.health": "games.admin.dashboard",
    "games.admin.reasons": "games.admin.reason_form",
    "games.api.audience": "games.api.sharing",
    "games.api.bodies": "games.api.json_bodies",
    "games.api.callers": "games.api.authentication",
    "games.api.races:Racer": "games.api.shapes:Racer",
    "games.api.races:Room": "games.api.shapes:Room",
    "games.api.sharing:Replay": "games.api.shapes:Replay",
    "games.api.sharing:WatchedGame": "games.api.shapes:WatchedGame",
    "games.api.solver:Analysis": "games.api.shapes:Analysis",
    "games.api.solver:WinnableDeal": "games.api.shapes:WinnableDeal",
    "games.daily.preparing": "games.daily.jobs",
    "games.db.row_mapping:marks": "placeholders",
    "games.engine.chains": "games.engine.hint_search",
    "games.moderation.rulings:standing": "active_rulings",
    "games.pages.base": "games.pages.decorators",
    "games.pages.calendar:Square": "CalendarDay",
    "games.pages.data": "games.pages.personal_data",
    "games.pages.previews:credit": "player_label",
    "games.pages.previews:feat": "describe_result",
    "games.play.append:Outcome": "GameOrRefusal",
    "games.play.audience": "games.play.sharing",
    "games.play.deals": "games.play.deal_input",
    "games.play.draft": "games.play.apply_moves",
    "games.play.hub": "games.realtime.hub",
    "games.play.pushes": "games.realtime.pushes",
    "games.play.rates:Credit": "PrepaidAllowance",
    "games.play.recovery": "games.db.reconnect",
    "games.play.relay": "games.realtime.relay",
    "games.play.replaying": "games.play.rebuild",
    "games.play.rows": "games.db.queries",
    "games.play.tables": "games.db.row_mapping",
    "games.play.visible:Record": "GameRecord",
    "games.players.bots": "games.moderation.bots",
    "games.players.follows:circle_of": "self_and_followed",
    "games.players.moderation": "games.moderation.sanctions",
    "games.players.names": "games.players.lookup",
    "games.players.reports": "games.moderation.reports",
    "games.players.rulings": "games.moderation.rulings",
    "games.pool.filling": "games.pool.refill",
    "games.pool.refill:UNPLAYED_ON_A_SHELF": "UNPLAYED_PER_DIFFICULTY",
    "games.pool.refill:fill_shelves": "fill_winnable",
    "games.pool.shelves": "games.pool.winnable",
    "games.pool.winnable:HANDFUL": "DRAWN_PER_DIFFICULTY",
    "games.pool.winnable:shelved": "winnable_proofs",
    "games.rankings:Row": "LeaderboardRow",
    "games.review.analyses:Report": "AnalysisState",
    "games.review.analyses:report": "describe_analysis",
    "games.review.findings:standing_moves": "moves_not_undone",
    "games.review.jobs:take_turn": "run_next_search",
    "games.review.searching": "games.review.jobs",
    "games.routes": "games.url_converters",
    "games.solver.beam:Attempt": "SearchResult",
    "games.solver.beam:Outcome": "SearchStatus",
    "games.solver.cache": "games.solver.numba_cache",
    "games.solver.grading": "games.solver.win_rate",
    "games.solver.kernel.shapes": "games.solver.kernel.diversity",
    "games.stats.audit": "games.stats.verify",
    "games.stats.tally:NOTHING": "EMPTY_TALLY",
    "games.stats.verify:audit_standing": "audit_listings_and_statistics",
    "games.worker.cleanup:clear_out": "delete_expired",
    "games.worker.job_threads:Chore": "Job",
    "games.worker.job_threads:DEALS": "DEAL_JOBS",
    "games.worker.job_threads:QUESTIONS": "ANALYSIS_JOBS",
    "games.worker.job_threads:UPKEEP": "MAINTENANCE_JOBS",
    "games.worker.job_threads:beat": "record_heartbeat",
    "games.worker.job_threads:start_lane": "start_job_thread",
    "games.worker.lanes": "games.worker.job_threads",
    "games.worker.screening": "games.moderation.screening",
    "games.worker.upkeep": "games.worker.cleanup",
    "games.ws.commits": "games.ws.group_commit",
    "games.ws.following": "games.ws.game_updates",
    "games.ws.grounds": "games.ws.permissions",
    "games.ws.permissions:seq_and_grounds": "seq_and_permissions",
    "games.ws.threads": "games.ws.db_threads",
    "irmgard_site.addresses": "irmgard_site.web.client_address",
    "irmgard_site.backends": "irmgard_site.config.backends",
    "irmgard_site.backups": "irmgard_site.operations.backups",
    "irmgard_site.body_limit": "irmgard_site.web.body_limit",
    "irmgard_site.checks": "irmgard_site.operations.checks",
    "irmgard_site.copying": "irmgard_site.operations.copy_database",
    "irmgard_site.data_dir": "irmgard_site.config.data_dir",
    "irmgard_site.handler": "irmgard_site.web.handler",
    "irmgard_site.locks": "irmgard_site.operations.locks",
    "irmgard_site.logs": "irmgard_site.operations.logs",
    "irmgard_site.metrics": "irmgard_site.operations.metrics",
    "irmgard_site.server": "irmgard_site.operations.server",
    "irmgard_site.static_files": "irmgard_site.web.static_files",
    "irmgard_site.storage": "irmgard_site.web.static_storage",
    "irmgard_site.supervisor": "irmgard_site.operations.supervisor",
    "irmgard_site.traffic": "irmgard_site.operations.request_metrics",
    "irmgard_site.views": "irmgard_site.web.views",
    "irmgard_site.web.client_address:HOUSEHOLD_PREFIX": "IPV6_NETWORK_PREFIX",
    "irmgard_site.web.client_address:household": "client_network",
}


def _renamed_in(module_name: str) -> dict[str, str]:
    prefix = f"{module_name}:"
    return {old.removeprefix(prefix): new for old, new in ALIASES.items() if old.startswith(prefix)}


class _MovedModuleLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        # An import returns whatever is in sys.modules afterwards, so both names give one object.
        sys.modules[module.__name__] = import_module(ALIASES[module.__name__])


class _RenamedNamesLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for old, new in _renamed_in(module.__name__).items():
            setattr(module, old, resolve_name(new) if ":" in new else getattr(module, new))


class _AliasFinder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname in ALIASES:
            return ModuleSpec(fullname, _MovedModuleLoader())
        if _renamed_in(fullname) and (spec := PathFinder.find_spec(fullname, path)) and spec.origin:
            spec.loader = _RenamedNamesLoader(fullname, spec.origin)
            return spec
        return None


sys.meta_path.insert(0, _AliasFinder())
