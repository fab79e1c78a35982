"""The phone page. Private: use `validator`."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
# The engine on a phone and the photo reader are WebAssembly.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; "
    "img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'"
)
