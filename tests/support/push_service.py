"""A push service on loopback that is the browser too: it checks and decrypts each notice."""

import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Event, Thread

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        token, key = (part.split("=")[1] for part in self.headers["authorization"].split(", "))
        signer = ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), urlsafe_b64decode(key + "==")
        )
        claims = jwt.decode(token, signer, ["ES256"], audience="http://127.0.0.1")
        body = self.rfile.read(int(self.headers["content-length"]))
        notice = http_ece.decrypt(body, private_key=service.key, auth_secret=service.auth)
        service.requests.append((token, claims["sub"], self.headers["topic"]))
        if failures := service.failures.get(self.path[1:]):
            self.send_response(failures.pop())
            self.send_header("retry-after", service.retry_after)
            self.end_headers()
            return self.wfile.write(b'{"reason": "BadJwtToken", "token": "%s"}' % token.encode())
        service.notices.put(json.loads(notice) | {"to": self.path[1:], "signer": key})
        if self.path == "/slow":
            service.done.wait()
        self.send_response({"/dead": 410, "/moved": 307}.get(self.path, 201))
        self.send_header("location", "/elsewhere")
        return self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.notices, self.done = Queue(), Event()
        # For a subscription's name, the statuses to answer with before it works.
        self.failures, self.retry_after = {}, "0"
        self.requests = []  # Each one's token, sender and topic.

    def subscription(self, name):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": f"{self.url}/{name}", "p256dh": _text(public), "auth": _text(self.auth)}

    def next(self):
        return self.notices.get(timeout=30)

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.done.set()
        self.shutdown()
        self.server_close()
