"""A slow network on the loopback address, which all its connections share as they would a Wi-Fi."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress

_PACKET_BYTES = 8192
_CATCH_UP_SECONDS = 0.02
"""A sleep ends late. This much of the lost time is made up, or the network would be too slow."""
_ANOTHER_COMPUTER = "127.0.0.2", 0
"""The server compresses for every address but its own."""


class _Network:
    def __init__(self, server_port, megabits_per_second):
        self._server_port = server_port
        self._bytes_per_second = megabits_per_second * 1e6 / 8
        self._free_at = 0
        self.bytes_received = 0
        """By all the clients together."""
        self.address = None

    async def _carry(self, reader, writer, is_download):
        with suppress(OSError):
            while packet := await reader.read(_PACKET_BYTES):
                if is_download:
                    starts = max(self._free_at, time.monotonic() - _CATCH_UP_SECONDS)
                    self._free_at = starts + len(packet) / self._bytes_per_second
                    await asyncio.sleep(self._free_at - time.monotonic())
                    self.bytes_received += len(packet)
                writer.write(packet)
                await writer.drain()
        writer.close()

    async def connect(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection(
            "127.0.0.1", self._server_port, local_addr=_ANOTHER_COMPUTER
        )
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._carry(from_client, to_server, False),
                self._carry(from_server, to_client, True),
            )


@contextmanager
def slow_network(server_port, megabits_per_second):
    """Yields the network, whose `address` leads to the server. It adds no other delay."""
    network = _Network(server_port, megabits_per_second)
    is_open, is_done = threading.Event(), threading.Event()

    async def serve():
        listener = await asyncio.start_server(network.connect, "127.0.0.1", 0, backlog=1000)
        network.address = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/"
        is_open.set()
        await asyncio.to_thread(is_done.wait)
        listener.close()

    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    is_open.wait()
    try:
        yield network
    finally:
        is_done.set()
        thread.join()
