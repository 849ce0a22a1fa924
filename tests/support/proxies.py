"""Real proxies on loopback."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import pytest

from tests.support.server import eventually

# On loopback alone, with a certificate of its own.
CADDY = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
}
%s {
    bind 127.0.0.1
    tls internal
    %s
}"""


@contextmanager
def proxy(folder, port, name, *arguments, tls_name=None):
    program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))

    def ready():
        assert process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as connection:
            return not (tls_name and tls.wrap_socket(connection, server_hostname=tls_name).close())

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    quiet = {"stderr": subprocess.DEVNULL} if name == "caddy" else {}
    with subprocess.Popen([program, *arguments], cwd=folder, env=home, **quiet) as process:
        try:
            eventually(ready)
            yield
        finally:
            process.terminate()


def caddy(folder, host, port, directives):
    (folder / "Caddyfile").write_text(CADDY % (f"{host}:{port}", directives))
    return proxy(folder, port, "caddy", "run", tls_name=host.replace("*", "any"))
