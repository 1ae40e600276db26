"""`sunder playtest`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from sunder_bridge.cli.gear import WordsFile, open_words, read_export

if TYPE_CHECKING:
    from sunder_bridge.sheets import Sheet, Word
    from sunder_rules import Rules

DEFAULT_FIGHTERS = ("knight", "ogre")


def playtest(
    fighters: Annotated[
        list[str] | None,
        typer.Argument(help="Two actor exports, or any of knight, ogre, orc, spearman and archer."),
    ] = None,
    duels: Annotated[int, typer.Option(min=1, max=10_000_000, help="Duels under each preset.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 1,
    presets: Annotated[
        list[str] | None, typer.Option("--preset", help="Only this preset. May be repeated.")
    ] = None,
    switches: Annotated[
        list[str] | None,
        typer.Option("--switch", metavar="NAME=VALUE", help="Laid over every preset. May be repeated."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page of charts.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to use; one a core by default.")] = None,
    words_file: WordsFile = None,
) -> None:
    """Fight many duels between two characters under each preset, and compare what happens."""
    from rich.console import Console
    from rich.progress import Progress

    from sunder_bridge.playtest import findings, runner, terminal

    if fighters and len(fighters) != 2:
        _fail(f"A playtest takes two fighters, or none for the built-in pair. You gave {len(fighters)}.")
    words = open_words(words_file)
    one, other = (open_fighter(name, words) for name in fighters or DEFAULT_FIGHTERS)
    rule_sets, changes = _rule_sets(presets or [], switches or [])
    if html:
        _check_page(html, [*map(Path, fighters or ()), *filter(None, [words_file])])
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Dueling", total=duels * len(rule_sets))
        result = runner.run(
            (one, other),
            rule_sets,
            duels,
            seed=seed,
            jobs=jobs,
            advance=lambda done: progress.advance(task, done),
            switches=changes,
        )
    if as_json:
        typer.echo(json.dumps(findings.as_json(result), ensure_ascii=False))
    else:
        Console().print(terminal.render(result))
    if html:
        from sunder_bridge.playtest import page

        try:
            html.write_text(page.render(result), "utf-8")
        except OSError as error:
            _fail(f"{html}: The page cannot be written: {error.strerror}.")
        typer.echo(f"Wrote {html}", err=True)


def odds_between(
    attacker: str,
    defender: str,
    *,
    attack: str | None = None,
    location: str = "torso",
    presets: list[str],
    switches: list[str],
    as_json: bool = False,
    words_file: Path | None = None,
) -> None:
    """Prints the odds of one fighter's attack on another. With no `presets`, it compares them all."""
    from sunder_bridge.matchups.exchanges import matchup
    from sunder_bridge.playtest import chances
    from sunder_bridge.sheets import SheetError
    from sunder_rules import RulesError

    words = open_words(words_file)
    sheets = (open_fighter(attacker, words), open_fighter(defender, words))
    rule_sets, _ = _rule_sets(presets, switches)
    try:
        match = matchup(*sheets, attack, location=location)
        typer.echo((chances.as_json if as_json else chances.as_text)(match, rule_sets))
    except (SheetError, RulesError) as error:
        _fail(str(error))


def open_fighter(name: str, words: "tuple[Word, ...]" = ()) -> "Sheet":
    """Reads an actor export, or a built-in fighter if no file has that name. Exits if it is neither."""
    from sunder_bridge import fighters
    from sunder_bridge.sheets import SheetError, read_sheet
    from sunder_bridge.text.terminal import printable

    if name.lower() in fighters.NAMES and not Path(name).is_file():
        return read_sheet(fighters.load(name.lower()), words=words)
    if name.isalpha() and not Path(name).exists():
        _fail(f"{name}: There is no such file. The built-in fighters are {', '.join(fighters.NAMES)}.")
    try:
        sheet = read_export(Path(name), words)
    except SheetError as error:
        _fail(f"{name}: {error}")
    for problem in sheet.problems:
        typer.echo(printable(f"{name}: {problem.heading}: {problem}"), err=True)
    return sheet


def _rule_sets(presets: list[str], switches: list[str]) -> "tuple[dict[str, Rules], dict[str, object]]":
    from sunder_rules import PRESETS, RulesError, make_rules
    from sunder_rules.switches import word

    if bad := next((switch for switch in switches if "=" not in switch), None):
        _fail(f"Write a switch as NAME=VALUE, such as grip_roll=off, not {bad!r}.")
    changes = {word(name): value for name, _, value in (switch.partition("=") for switch in switches)}
    try:
        rule_sets = {word(preset): make_rules(preset, changes) for preset in presets or PRESETS}
    except RulesError as error:
        _fail(str(error))
    rules = next(iter(rule_sets.values()))
    return rule_sets, {name: getattr(rules, name) for name in changes}


def _check_page(page: Path, inputs: list[Path]) -> None:
    """Before the duels, so that a slip costs neither the wait nor a character."""
    if page.suffix.lower() == ".json" or page.resolve() in [each.resolve() for each in inputs]:
        _fail(f"{page}: --html names the page to write, such as duels.html. This would overwrite data.")
    if page.is_dir() or not page.parent.is_dir():
        _fail(f"{page}: --html takes a file's name in a folder that exists.")


def _fail(message: str) -> NoReturn:
    from sunder_bridge.text.terminal import printable

    typer.echo(printable(message), err=True)
    raise typer.Exit(1)
