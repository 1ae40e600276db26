"""Makes ids that Foundry accepts, and that come out the same every time."""

from hashlib import sha256


def lasting_id(owner: str, thing: str) -> str:
    """Makes the id of one owner's thing."""
    return sha256(f"{owner}/{thing}".encode()).hexdigest()[:16]
