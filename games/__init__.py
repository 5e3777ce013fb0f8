import irmgard_site.aliases  # noqa: F401
