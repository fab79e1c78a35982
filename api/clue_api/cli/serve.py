"""`clue-referee serve`."""

import contextlib
import ipaddress
import os
import tempfile
from argparse import Namespace
from functools import partial

from clue_api.http import server
from clue_api.http.app import create_app
from clue_api.http.gateway import Gateway
from clue_api.http.monitoring import METRICS_FOLDER, Monitor
from clue_api.storage.database import Database


def _make_app(arguments: Namespace, lan_urls: list[str], files_limit: int) -> Gateway:
    database = None if arguments.checks_only else Database(arguments.database, serving=True)
    app = create_app(database, creations_per_minute=arguments.creations_per_minute, lan_urls=lan_urls)
    watched = arguments.access_log or arguments.metrics
    return Gateway(
        app, files_limit, Monitor(app, arguments.access_log, arguments.metrics) if watched else None
    )


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _invite(address: str, port: int) -> list[str]:
    """Prints a QR code for each address that phones may reach, and gives those addresses."""
    import segno

    from clue_api.cli.network import lan_addresses

    hosts = lan_addresses() if ipaddress.ip_address(address).is_unspecified else ([address], [])
    real, virtual = ([_url(host, port) for host in some] for some in hosts)
    likely = real or virtual
    if not likely:
        print("No network was found: connect to Wi-Fi and start again to let phones in.")
    for number, url in enumerate(likely):
        print(f"{'If that does not open, try' if number else 'On a phone in the same network, open'} {url}")
        with contextlib.suppress(UnicodeError):
            segno.make_qr(url).terminal(compact=True)
    if real and virtual:
        print(f"Less likely, on virtual adapters: {' or '.join(virtual)}")
    return real + virtual


def run(arguments: Namespace) -> int:
    address, port = server.claim(
        arguments.host or ("0.0.0.0" if arguments.lan else "127.0.0.1"), arguments.port
    )
    kept = "Only checks are served: no games or presets are kept"
    if not arguments.checks_only:
        database = Database(arguments.database)
        database.prepare()
        kept = f"Games are kept in {database.name}"
    urls = _invite(address, port) if arguments.lan else []
    here = "127.0.0.1" if ipaddress.ip_address(address).is_unspecified else address
    print(f"{kept}\nServing at {_url(here, port)} (API: /docs). Ctrl+C stops.", flush=True)
    with contextlib.ExitStack() as stack:
        if arguments.metrics:
            os.environ[METRICS_FOLDER] = stack.enter_context(tempfile.TemporaryDirectory())
        server.run(partial(_make_app, arguments, urls), address, port, arguments.workers)
    return 0
