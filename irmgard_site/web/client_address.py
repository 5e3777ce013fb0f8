from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

HOUSEHOLD_PREFIX = 64


def household(address: str) -> str:
    """What rate limits count. An IPv6 client can take any address on its network."""
    with suppress(ValueError):
        ip = IPv6Address(address)
        network = IPv6Network((int(ip), HOUSEHOLD_PREFIX), strict=False)
        return str(ip.ipv4_mapped or network.network_address)
    return address
