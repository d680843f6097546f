"""A loopback proxy in front of a store, to watch its traffic and to break it."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


@contextmanager
def proxy(port, upward=lambda chunk: chunk, downward=lambda chunk: chunk):
    """Yields its endpoint. The functions may change a chunk, or return None to cut the connection."""

    def pump(source, sink, change):
        with suppress(OSError):
            while (chunk := source.recv(65536)) and (chunk := change(chunk)):
                sink.sendall(chunk)
        for end in (source, sink):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as store:
                threading.Thread(target=pump, args=(store, self.request, downward), daemon=True).start()
                pump(self.request, store, upward)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads, server.block_on_close = True, False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
