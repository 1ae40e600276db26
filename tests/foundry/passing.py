"""Lets pages' time pass without waiting for it, one timer after another."""

import asyncio
import math


async def lull(hub, ms=0, seats=None):
    """Puts the clocks of `seats`, or of the whole table, forward at once, and lets every page do what it can.

    Gives the milliseconds until the next timer of those seats.
    """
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
            timers = [
                state["next"] for seat, state in zip(everyone, states, strict=True) if state and seat in moved
            ]
            return min((timer for timer in timers if timer is not None), default=math.inf)
        ms = 0


async def skip(hub, ms, seats=None):
    step = await lull(hub, 0, seats)
    while ms > 0:
        step = min(ms, step + 1)
        ms -= step
        step = await lull(hub, step, seats)
