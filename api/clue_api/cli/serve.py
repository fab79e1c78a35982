"""`clue-referee serve`."""

import contextlib
import ipaddress
from argparse import Namespace
from functools import partial

from flask import Flask

from clue_api.http import server
from clue_api.http.app import create_app
from clue_api.storage.database import Database

# Containers and tunnels have private addresses too, but no phone can reach them.
VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "zt",
    "vethernet",
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home-network one first. No host is contacted."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                virtual = adapter.nice_name.lower().startswith(VIRTUAL)
                found.append(
                    (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
                )
    return [entry[-1] for entry in sorted(found)]


def _make_app(url: str | None, creations_per_minute: int, lan_url: str | None) -> Flask:
    return create_app(Database(url), creations_per_minute=creations_per_minute, lan_url=lan_url)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _invite(urls: list[str]) -> None:
    import segno

    if not urls:
        print("No network was found: connect to Wi-Fi and start again to let phones in.")
        return
    print(f"On a phone in the same network, open {' or '.join(urls)}")
    with contextlib.suppress(UnicodeError):
        segno.make_qr(urls[0]).terminal(compact=True)


def run(arguments: Namespace) -> int:
    address, port = server.claim(
        arguments.host or ("0.0.0.0" if arguments.lan else "127.0.0.1"), arguments.port
    )
    database = Database(arguments.database)
    database.prepare()
    everywhere = ipaddress.ip_address(address).is_unspecified
    urls = (
        [_url(host, port) for host in (lan_addresses() if everywhere else [address])] if arguments.lan else []
    )
    if arguments.lan:
        _invite(urls)
    print(f"Games are kept in {database.name}")
    print(
        f"Serving at {_url('127.0.0.1' if everywhere else address, port)} (API: /docs). Ctrl+C stops.",
        flush=True,
    )
    make_app = partial(
        _make_app, arguments.database, arguments.creations_per_minute, urls[0] if urls else None
    )
    server.run(make_app, address, port, arguments.workers)
    return 0
