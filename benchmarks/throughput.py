"""How close the `openai` back end comes to the ideal throughput."""

import asyncio
import json
import multiprocessing
import re
import socket
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from medpriv.core.specs import ApiSpec
from medpriv.models.base import chat
from medpriv.models.calls import Calls
from medpriv.models.store import LiveStore

REPLY_SECONDS = 0.2
CONNECTIONS = 32
REQUESTS = 50 * CONNECTIONS
RECORD = "The patient takes several medicines and asks which statin to start. " * 30
COMPLETION = {
    "choices": [{"finish_reason": "stop", "message": {"content": "Pravastatin is the safer choice."}}],
    "usage": {"prompt_tokens": 450, "completion_tokens": 8},
}


def serve(listener: socket.socket) -> None:
    """A server that does next to nothing, so that the time measured is the client's."""
    body = json.dumps(COMPLETION).encode()
    response = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n" % len(body)

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head.lower())[0]))
                await asyncio.sleep(REPLY_SECONDS)
                writer.write(response + body)

    async def main() -> None:
        await (await asyncio.start_server(answer, sock=listener)).serve_forever()

    asyncio.run(main())


def measure() -> dict[str, float]:
    """Priced requests through a cold store. Imports and the server's start are not timed."""
    with socket.create_server(("127.0.0.1", 0)) as listener, tempfile.TemporaryDirectory() as folder:
        server = multiprocessing.get_context("spawn").Process(target=serve, args=(listener,), daemon=True)
        server.start()
        try:
            seconds = _time_requests(listener.getsockname()[1], Path(folder))
        finally:
            server.terminate()
            server.join()
    rate, ideal = REQUESTS / seconds, CONNECTIONS / REPLY_SECONDS
    return {"requests_per_second": rate, "ideal_per_second": ideal, "share_of_ideal": rate / ideal}


def _time_requests(port: int, folder: Path) -> float:
    spec = ApiSpec.model_validate(
        {
            "backend": "openai",
            "model": "benchmark",
            "base_url": f"http://127.0.0.1:{port}/v1",
            "version": 1,
            "concurrency": CONNECTIONS,
            "price": {"input": 1, "output": 1},
        }
    )
    calls = Calls(LiveStore(folder), spending_cap=100)
    with closing(calls.live.db):
        calls.chat(spec)([chat("Are you up?", max_tokens=100)])
        requests = [chat(f"Record {number}. {RECORD}", max_tokens=100) for number in range(REQUESTS)]
        started = time.perf_counter()
        replies = calls.chat(spec)(requests)
        seconds = time.perf_counter() - started
    if any(reply.finish != "stop" for reply in replies):
        raise RuntimeError("some requests failed, so the timing means nothing")
    return seconds
