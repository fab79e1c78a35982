"""An empty Flask JSON route on the product's own server: `python -m perf.empty_server`."""

from flask import Flask

from clue_api.http import server


def make_app() -> Flask:
    app = Flask(__name__)
    for path, method in (("/healthz", "GET"), ("/api/v1/check", "POST")):
        app.add_url_rule(path, path, lambda: {"ok": True}, methods=[method])
    return app


if __name__ == "__main__":
    address, port = server.claim("127.0.0.1", 0)
    print(f"Serving at http://{address}:{port}/", flush=True)
    server.run(make_app, address, port, workers=1)
