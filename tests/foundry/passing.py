"""Lets pages' time pass without waiting for it, one timer after another."""

import asyncio
import math
from typing import NamedTuple


class Lull(NamedTuple):
    next_timer: float
    """Milliseconds until it fires."""
    expecting: bool
    """Whether a page still waits for Sunder's server, whose clock can't be put forward."""


async def lull(hub, ms=0, seats=None):
    """Puts the clocks of `seats`, or of the whole table, forward. Every page then does what it can."""
    everyone = list(hub.seats.values())
    if seats is None:
        hub.ahead += ms
    for seat in seats or []:
        seat.ahead += ms
    moved = seats or everyone
    while True:
        before = hub.traffic
        states = await asyncio.gather(*(seat.pass_time(ms if seat in moved else 0) for seat in everyone))
        if hub.traffic == before:
            break
        ms = 0
    heard = [state for seat, state in zip(everyone, states, strict=True) if state and seat in moved]
    timers = [state["next"] for state in heard if state["next"] is not None]
    return Lull(min(timers, default=math.inf), any(state["expecting"] for state in heard))


async def skip(hub, ms, seats=None):
    quiet = await lull(hub, 0, seats)
    while ms > 0:
        step = min(ms, quiet.next_timer + 1)
        ms -= step
        quiet = await lull(hub, step, seats)
