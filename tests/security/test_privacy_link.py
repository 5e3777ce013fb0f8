from tests.security.routes import table


def test_every_page_links_to_the_privacy_page(world):
    paths = [row.path.format_map(world.ids) for row in table() if row.method == "GET"]
    linked = {}
    for role in ("stranger", "owner"):
        for path in [*paths, "/no-such-page"]:
            if not path.startswith(("/admin/", "/api/")):
                page = world.callers[role].other_tab().client.get(path)
                if not page.streaming and "<body" in page.text:
                    linked[role, path] = '/privacy"' in page.text
    assert len(linked) > 40
    assert [page for page, has_link in linked.items() if not has_link] == []
