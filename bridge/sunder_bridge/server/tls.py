"""The certificate and key for wss://."""

import ssl
from pathlib import Path

from sunder_bridge.server.errors import StartError


def load_tls(certificate: Path | None, key: Path | None) -> ssl.SSLContext | None:
    """Loads the certificate and key, if they are given. Raises StartError."""
    if certificate is None and key is None:
        return None
    if certificate is None or key is None:
        raise StartError("Give both --tls-cert and --tls-key. If one file holds both, name it twice.")
    for option, path in (("--tls-cert", certificate), ("--tls-key", key)):
        if not path.is_file():
            raise StartError(f"{option}: there is no file {path}.")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        # Without a password, OpenSSL would stop and prompt for that of an encrypted key.
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        raise StartError(
            f"{certificate} and {key} can't be used for TLS ({error.strerror}). "
            "They must be a PEM certificate and its own key, without a passphrase."
        ) from error
    return context
