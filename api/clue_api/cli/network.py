"""Where phones on the home network may reach this machine."""

import ipaddress
import re

import ifaddr

# Containers, virtual machines and tunnels have private addresses too, but a phone seldom reaches them.
# Linux and macOS name an adapter; Windows describes it.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|u?tun|tap|wg|zt|awdl|llw|ipsec|ppp|lx[cd]br|cni|podman)"
    r"|virtual|vmware|hyper-v|wsl|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|loopback|bluetooth",
    re.IGNORECASE,
)


def lan_addresses() -> tuple[list[str], list[str]]:
    """The IPv4 addresses of real adapters, likeliest first, and of virtual ones. No host is contacted."""
    real: list[str] = []
    virtual: list[str] = []
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                (virtual if VIRTUAL.search(adapter.nice_name) else real).append(str(address))
    return sorted(real, key=_unlikeliness), sorted(virtual, key=_unlikeliness)


def _unlikeliness(address: str) -> tuple[bool, bool, str]:
    return not ipaddress.ip_address(address).is_private, not address.startswith("192.168."), address
