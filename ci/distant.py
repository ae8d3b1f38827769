"""For ci/bench: an anvil, and an endpoint in front of it that is as slow to answer as a distant one."""
import json
import os
import subprocess
import threading
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def post(url: str, body: bytes) -> bytes:
    request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return bytes(response.read())


@contextmanager
def anvil(*flags: str) -> Iterator[str]:
    """The URL of an anvil whose blocks are a second apart, as those of foga's own chains are."""
    command = [os.environ.get("FOGA_ANVIL", "anvil"), "--port=0", "--hardfork=osaka", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout is not None
            url = "http://" + next(line.split()[-1] for line in child.stdout if line.startswith("Listening on"))
            # It logs each request, and would block on a full pipe.
            threading.Thread(target=child.stdout.read, daemon=True).start()
            interval = {"jsonrpc": "2.0", "id": 1, "method": "anvil_setBlockTimestampInterval", "params": [1]}
            post(url, json.dumps(interval).encode())
            yield url
        finally:
            child.kill()


@contextmanager
def delayed(url: str, seconds: float) -> Iterator[str]:
    """The URL of a proxy that holds each HTTP request back. A batch is one request."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            time.sleep(seconds)
            answer = post(url, body)
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, request: object, client_address: object) -> None:
            """A client that has exited resets its connections."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
