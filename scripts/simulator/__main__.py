"""Plays simulated game nights against Sunder, and counts its wrong writes and its questions."""

import json
from functools import partial
from typing import Annotated

import typer

from scripts.simulator.links import OverSocket
from scripts.simulator.run import Sums, fights, play_one
from scripts.simulator.skirmish import Skirmish


def story(fight: Skirmish, start: int = 0, end: int | None = None) -> str:
    """Tells a part of a fight: what each act was meant for, and what Sunder made of it."""
    lines = [f"{fight.name}: {fight.habits}"]
    lines += [f"  {who.name} has {', '.join(who.traits)}" for who in fight.room.cast if who.traits]
    for act in fight.room.story[max(0, start) : end]:
        lines.append(f"{' '.join(act.messages):>6} {act.told}")
        lines += [f"{'':10}> {result}" for result in act.results]
    return "\n".join(lines)


def main(
    seed: Annotated[str, typer.Option(help="Start a server with the same --seed.")] = "1",
    exchanges: int = 1000,
    tidy: Annotated[bool, typer.Option("--tidy", help="Play without mistakes, from the sheets.")] = False,
    url: Annotated[str | None, typer.Option(help="A server of your own, with a new data folder.")] = None,
    token: Annotated[str, typer.Option(help="That server's pairing token.")] = "",
    stories: Annotated[int, typer.Option(help="Tell the lead-up to this many wrong writes.")] = 0,
    lead_up: Annotated[int, typer.Option(help="How many acts a story goes back.")] = 14,
    fight: Annotated[int | None, typer.Option(help="Play only this fight, and tell all of it.")] = None,
) -> None:
    """Prints the sums of a run as JSON. Ends with status 1 if any write was wrong."""
    connect = partial(OverSocket, url=url, token=token) if url else None
    sums = Sums()
    if fight is not None:
        played = play_one(seed, fight, tidy=tidy, connect=connect)
        sums.add(played)
        print(story(played))
    else:
        for played in fights(seed, exchanges, tidy=tidy, connect=connect):
            sums.add(played)
            # Later faults in a fight may only follow from its first.
            if played.room.faults and stories:
                stories -= 1
                at = played.room.faults[0].act
                print(story(played, at - lead_up, at + 1), end="\n\n")
    print(json.dumps(vars(sums)))
    raise typer.Exit(int(bool(sums.wrong_writes or sums.wrong_answered)))


if __name__ == "__main__":
    typer.run(main)
