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
    """Gives the folder for the journal and the token, made if need be. Raises StartError."""
    folder = (chosen or user_data_path("gurps-sunder", appauthor=False)).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StartError(
            f"The data folder {folder} can't be made ({error.strerror}). Choose another with --data-dir."
        ) from error
    return folder


def token_override() -> str | None:
    """Gives the token that the environment sets, if it sets one."""
    return os.environ.get(TOKEN_VARIABLE, "").strip() or None


def same_token(shown: object, token: str) -> bool:
    """Tells whether a client has shown the token, in constant time."""
    # Hashing first makes the comparison's time independent of the lengths too.
    return isinstance(shown, str) and hmac.compare_digest(_digest(shown.strip()), _digest(token))


def _digest(token: str) -> bytes:
    return sha256(token.encode(errors="surrogatepass")).digest()


class TokenFile:
    """The pairing token's file, which only its owner may read."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "token"

    def read(self) -> str | None:
        """Reads the token, or gives None if there is none to be had."""
        try:
            return self.path.read_text(encoding="utf-8-sig").strip() or None
        except (OSError, UnicodeError):
            return None

    def read_or_make(self) -> str:
        """Reads the token, or makes the first. Raises StartError."""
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
        """Makes and stores a new token. Raises StartError."""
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
