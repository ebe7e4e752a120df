"""This machine's address on the local network, read from its interfaces. Nothing is sent."""

import socket
from collections.abc import Collection, Iterable
from ipaddress import ip_address, ip_network

import psutil

from narrator.errors import NarratorError

# In the order in which home routers favour them.
_LOCAL = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "fc00::/7")))
# Containers, virtual machines and tunnels have local addresses too, which no phone can reach.
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox"),
    *("lxc", "lxd", "podman", "tun", "utun", "tap", "wg", "zt", "tailscale"),
)
_VIRTUAL_HARDWARE = ("0a:00:27", "02:42", "00:50:56:c0", "00:1c:42", "00:ff")
"""VirtualBox, Docker, VMware, Parallels and TAP. Windows calls any of them "Ethernet 2"."""


def likeliest(interfaces: Iterable[tuple[str, str]], virtual: Collection[str] = ()) -> str:
    """Never a public address: one that the world can reach must be asked for."""
    ranked = []
    for name, address in interfaces:
        is_virtual = name in virtual or name.lower().startswith(_VIRTUAL)
        # The first address is the router's. If it is ours, the network is one that we made.
        is_router = address.endswith((".1", "::1"))
        ranked += [
            (is_virtual, is_router, rank, address)
            for rank, network in enumerate(_LOCAL)
            if ip_address(address) in network and not (is_virtual and is_router)
        ]
    if not ranked:
        raise NarratorError(
            "This machine is on no local network. Join one, or give --share its address."
        )
    return min(ranked)[-1]


def own_address() -> str:
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, one.family, one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in working
    ]
    virtual = {
        name
        for name, family, address in found
        if family == psutil.AF_LINK
        and address.lower().replace("-", ":").startswith(_VIRTUAL_HARDWARE)
    }
    internet = (socket.AF_INET, socket.AF_INET6)
    return likeliest([(name, at) for name, family, at in found if family in internet], virtual)
