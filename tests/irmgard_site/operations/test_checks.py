import pytest
from django.core.checks import run_checks


def problems(**options):
    return {message.id for message in run_checks(**options) if message.id.startswith("irmgard")}


@pytest.mark.parametrize(
    ("proxies", "expected"),
    [
        ("127.0.0.1, 10.0.0.0/8,::1", set()),
        ("", {"irmgard.E001"}),
        ("*", {"irmgard.E002"}),
        ("nginx", {"irmgard.E002"}),
    ],
)
def test_https_needs_the_proxys_address(settings, proxies, expected):
    settings.SECURE_SSL_REDIRECT, settings.TRUSTED_PROXIES = True, proxies
    assert problems() == expected


def test_a_trial_set_up_is_not_called_fit_for_the_public():
    assert problems(include_deployment_checks=True) >= {f"irmgard.W00{n}" for n in (2, 3, 4)}
