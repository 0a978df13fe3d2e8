"""An OpenAI-compatible server on loopback that answers as a test tells it to.

with ScriptedServer(lambda body: completion("Hello.")) as server:
    ...  # call server.url, then look at server.requests and server.headers
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Response:
    body: object  # bytes are sent as they are, anything else as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)


DROP = Response("close the connection without a word")
HANG = Response("say nothing until the server stops")
TRICKLE = Response("send a blank line now and then, until the server stops")


def completion(content, finish="stop", usage="counted", **message):
    """A chat completion. Unless `usage` is given, the server counts a token for every three characters."""
    choice = {"finish_reason": finish, "message": {"role": "assistant", "content": content, **message}}
    return Response({"object": "chat.completion", "choices": [choice], "usage": usage})


def error(status, message="failed", headers=None, **fields):
    """An error in OpenAI's shape. It asks for a retry after a millisecond, to keep tests quick."""
    body = {"error": {"message": message, **fields}}
    return Response(body, status, {"retry-after-ms": "1"} if headers is None else headers)


def prompt_of(body):
    return body["messages"][-1]["content"]


class ScriptedServer(ThreadingHTTPServer):
    """`script` maps a request's body to a `Response`, or to the text of an answer. Threads share it."""

    request_queue_size = 128

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.headers = []
        self.stopped = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopped.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request)
        self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        response = self.server.script(request)
        if response is TRICKLE:
            self.wfile.write(b"HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n")
            while not self.server.stopped.wait(0.02):
                self.wfile.write(b"\n")
            return
        if response is HANG:
            self.server.stopped.wait()
        if response is HANG or response is DROP:
            self.close_connection = True
            return
        if isinstance(response, str):
            response = completion(response)
        data = _encode(response.body, request)
        self.send_response(response.status)
        headers = {"content-type": "application/json", "content-length": len(data), **response.headers}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _encode(body, request):
    if isinstance(body, dict) and body.get("usage") == "counted":
        prompt = sum(len(message["content"]) for message in request["messages"])
        answer = len(body["choices"][0]["message"]["content"] or "")
        body = {**body, "usage": {"prompt_tokens": prompt // 3 + 4, "completion_tokens": answer // 3 + 1}}
    return body if isinstance(body, bytes) else json.dumps(body).encode()
