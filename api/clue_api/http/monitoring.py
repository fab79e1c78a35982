"""The optional access log and Prometheus metrics. Both know a request only by its route's pattern."""

import os
import sys
from datetime import UTC, datetime
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response
from werkzeug.exceptions import HTTPException

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # where a server's workers add up their figures
BUCKETS = (0.002, 0.01, 0.05, 0.25, 1, 5, 30)
METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS")


class Monitor:
    def __init__(self, app: Flask, access_log: bool, metrics: bool) -> None:
        self._access_log = access_log
        self._seconds = None
        if metrics:
            from prometheus_client import Histogram

            about = "Time to answer a request. One that waited for a move has waited=yes."
            labels = ("method", "route", "status", "waited")
            self._seconds = Histogram(
                "clue_referee_request_seconds", about, labels, buckets=BUCKETS, registry=None
            )
            app.add_url_rule("/metrics", view_func=_metrics)
        self._routes = app.url_map.bind("")

    def note(self, environ: WSGIEnvironment, status: int, seconds: float, waited: bool) -> None:
        # A path or a query may hold an id or a token, and a method any text.
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in METHODS else "OTHER"
        try:
            route = self._routes.match(environ["PATH_INFO"], method, return_rule=True)[0].rule
        except HTTPException:
            route = "-"
        if self._seconds:
            self._seconds.labels(method, route, status, "yes" if waited else "no").observe(seconds)
        if self._access_log:
            when = datetime.now(UTC).isoformat(timespec="seconds")
            sys.stdout.write(
                f"{when} {environ['REMOTE_ADDR']} {method} {route} {status} {1000 * seconds:.0f}ms\n"
            )
            sys.stdout.flush()


def _metrics() -> Response:
    from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest, multiprocess

    multiprocess.MultiProcessCollector(registry := CollectorRegistry(), os.environ[METRICS_FOLDER])  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
