"""The data folder and the pairing token kept in it."""

import hmac
import os
import secrets
import tempfile
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from sunder_bridge.server.errors import StartError

TOKEN_VARIABLE = "SUNDER_TOKEN"


def data_folder(chosen: Path | None) -> Path:
    folder = (chosen or user_data_path("gurps-sunder", appauthor=False)).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StartError(
            f"The data folder {folder} can't be made ({error.strerror}). Choose another with --data-dir."
        ) from error
    return folder


def token_override() -> str | None:
    return os.environ.get(TOKEN_VARIABLE, "").strip() or None


def same_token(shown: object, token: str) -> bool:
    # Hashing first makes the comparison's time independent of the lengths too.
    return isinstance(shown, str) and hmac.compare_digest(_digest(shown.strip()), _digest(token))


def _digest(token: str) -> bytes:
    return sha256(token.encode(errors="surrogatepass")).digest()


class TokenFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "token"

    def read(self) -> str | None:
        """None if there is no token to be had from the file."""
        try:
            return self.path.read_text(encoding="utf-8-sig").strip() or None
        except (OSError, UnicodeError):
            return None

    def read_or_make(self) -> str:
        token = self.read()
        if token is None:
            return self.replace()
        try:
            if self.path.stat().st_mode & 0o077:
                self.path.chmod(0o600)
        except OSError as error:
            raise StartError(
                f"The token file {self.path} can't be made private ({error.strerror})."
            ) from error
        return token

    def replace(self) -> str:
        token = secrets.token_hex(16)
        try:
            # A temporary file is private from its first byte, and a running server never reads half a token.
            with tempfile.NamedTemporaryFile(
                "w", dir=self.path.parent, prefix="token-", delete=False
            ) as draft:
                draft.write(f"{token}\n")
            Path(draft.name).replace(self.path)
        except OSError as error:
            raise StartError(
                f"The token file {self.path} can't be written ({error.strerror}). "
                "Check the folder's permissions, or choose another with --data-dir."
            ) from error
        return token
