import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


class Recorder(BaseHTTPRequestHandler):
    """Keeps what it is sent, and answers with the server's `reply`: an object, or a list of events."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.seen.append({"url": self.path, "request": body})
        reply = self.server.reply
        is_stream = isinstance(reply, list)
        events = (
            f"event: {e.get('type') or e.get('event_type')}\n" * ("type" in e or "event_type" in e)
            + f"data: {json.dumps(e)}\n\n"
            for e in reply
        )
        self.server.text = "".join(events) if is_stream else json.dumps(reply)
        self.send_response(self.server.status)
        self.send_header("content-type", "text/event-stream" if is_stream else "application/json")
        self.send_header("content-length", str(len(self.server.text.encode())))
        self.end_headers()
        self.wfile.write(self.server.text.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Recorder) as loopback:
        loopback.seen, loopback.status, loopback.url = [], 200, f"http://127.0.0.1:{loopback.server_port}"
        threading.Thread(target=loopback.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        yield loopback
        loopback.shutdown()
