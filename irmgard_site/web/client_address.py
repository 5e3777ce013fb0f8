from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

IPV6_NETWORK_PREFIX = 64


def client_network(address: str) -> str:
    """The address that rate limits count: for IPv6 the /64, since a client can use all of it."""
    with suppress(ValueError):
        ip = IPv6Address(address)
        network = IPv6Network((int(ip), IPV6_NETWORK_PREFIX), strict=False)
        return str(ip.ipv4_mapped or network.network_address)
    return address
