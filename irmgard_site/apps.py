from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "irmgard_site"

    def ready(self) -> None:
        from irmgard_site.operations import checks  # noqa: F401
