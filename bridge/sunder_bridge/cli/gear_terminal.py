"""A sheet as `sunder gear` shows it to a person. Every cell is plain text, so no name is read as markup."""

from collections.abc import Iterable, Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.errors import in_english
from sunder_bridge.sheets.model import Item, Mode, Sheet
from sunder_bridge.sheets.trait_names import injury_traits
from sunder_bridge.text.message import Message
from sunder_bridge.text.terminal import printable
from sunder_rules import Layer

_OTHER_FLAGS = ("no_neck", "no_eyes", "perfect_balance", "combat_reflexes")


def render(sheet: Sheet) -> RenderableType:
    """Lays a sheet out as tables for the terminal, with each guess marked."""
    return Group(*_parts(sheet))


def _parts(sheet: Sheet) -> Iterator[RenderableType]:
    yield Text(printable(sheet.name), "bold underline")
    yield Text(", ".join((*_scores(sheet), *_traits(sheet))))
    if sheet.weapons:
        yield _table(("Weapon", "Build", "Lb", "DR", "HP", "Modes"), map(_weapon, sheet.weapons))
    if sheet.shields:
        yield _table(("Shield", "Build", "Lb", "DR", "HP", "DB"), map(_shield, sheet.shields))
    if any(armor.layers for armor in sheet.armor):
        yield _table(("Armor", "DR", "Layers, outermost first"), _armor_rows(sheet.armor))
    for title, items in (("Natural", sheet.natural), ("Ranged", sheet.ranged), ("Not weapons", sheet.others)):
        if items:
            names = (_marked(item.name, "kind" in item.guessed) for item in items)
            yield Text(printable(f"{title}: {', '.join(dict.fromkeys(names))}"))
    notes = (
        f"{item.name}: {mode.follow_up_note}"
        for item in sheet.items
        for mode in item.modes
        if mode.follow_up_note
    )
    for unread in dict.fromkeys((*sheet.traits.unread, *notes)):
        yield Text(printable(f"Not applied: {unread}"), "yellow")
    for problem in sheet.problems:
        yield Text(printable(f"{problem.heading}: {problem}"), "yellow")
    for loss in sheet.lost:
        yield Text(printable(in_english(Message(f"lost-{loss}", name=sheet.name))), "yellow")
    yield Text("? marks a guess, and ~ a figure worked out from the item's build.\n", "dim")


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        is_figure = heading in ("Lb", "DR", "HP")
        table.add_column(
            heading, justify="right" if is_figure else "left", no_wrap=is_figure, overflow="fold"
        )
    for name, *cells in rows:
        table.add_row(
            Text(printable(name)), *(Text("\n".join(map(printable, cell.split("\n")))) for cell in cells)
        )
    return table


def _marked(value: object, guessed: bool) -> str:
    return f"{value}?" if guessed else str(value)


def _scores(sheet: Sheet) -> Iterator[str]:
    for label, score in (
        ("ST", sheet.st),
        ("DX", sheet.dx),
        ("HT", sheet.ht),
        ("HP", sheet.hp),
        ("Dodge", sheet.dodge),
    ):
        yield f"{label} {_marked(score, label.lower() in sheet.guessed)}"
    if sheet.striking_st != sheet.st:
        yield f"Striking ST {sheet.striking_st}"


def _traits(sheet: Sheet) -> Iterator[str]:
    traits = sheet.traits
    yield from (printable(in_english(name)) for name in injury_traits(traits))
    if traits.luck_minutes:
        yield f"Luck (every {traits.luck_minutes} minutes)"
    if traits.extra_attacks:
        yield f"Extra Attack {traits.extra_attacks}"
    yield from (name.replace("_", " ").title() for name in _OTHER_FLAGS if getattr(traits, name))


def _gear(item: Item, *build: str) -> tuple[str, ...]:
    assert item.gear
    quality = "" if item.gear.quality == "good" else _marked(item.gear.quality, "quality" in item.guessed)
    material = f"~{item.material}" if "material" in item.guessed else item.material
    figures = (
        "-" if figure is None else f"~{figure}" if field in item.guessed else str(figure)
        for field, figure in (("dr", item.dr), ("hp", item.hp))
    )
    return (
        item.name if item.count == 1 else f"{item.name} x{item.count}",
        " ".join(
            filter(None, ("unbreakable" if item.gear.unbreakable else "", quality, material, *build))
        ).replace("_", " "),
        _marked(f"{float(item.gear.weight):g}", "weight" in item.guessed),
        *figures,
    )


def _weapon(item: Item) -> tuple[str, ...]:
    return (
        *_gear(item, _marked(item.kind, "kind" in item.guessed)),
        "\n".join(map(_mode, item.modes)),
    )


def _mode(mode: Mode) -> str:
    damage = _marked(mode.damage or "-", "damage" in mode.guessed)
    parts = [f"{_marked(mode.motion, 'motion' in mode.guessed)} {damage}"]
    if mode.min_st:
        parts.append(f"ST {mode.min_st}")
    elif "min_st" in mode.guessed:
        parts.append("ST ?")
    if mode.two_handed:
        parts.append(_marked("2H", "two_handed" in mode.guessed))
    parts.append(f"reach {_marked(mode.reach or 'C', 'reach' in mode.guessed)}")
    return ", ".join(parts)


def _shield(item: Item) -> tuple[str, ...]:
    assert item.shield
    scores = _marked(
        "in the scores" if item.db_in_scores else "not in the scores", "db_in_scores" in item.guessed
    )
    return (
        *_gear(item, "rimmed" if item.shield.rimmed else "", "shield?" if "kind" in item.guessed else ""),
        f"{_marked(item.shield.db, 'db' in item.guessed)}, {scores}",
    )


def _armor_rows(locations: Iterable[Armor]) -> Iterator[tuple[str, ...]]:
    """Locations that are armored alike share a row."""
    alike: dict[tuple[str, str], list[str]] = {}
    for armor in locations:
        if armor.layers:
            splits = (f"DR {max(0, armor.dr + change)} against {kind}" for kind, change in armor.extra)
            layers = "\n".join((*(_layer(layer, armor.guessed) for layer in armor.layers), *splits))
            alike.setdefault((str(armor.dr), layers), []).append(
                _marked(armor.where, "location" in armor.guessed)
            )
    return ((", ".join(places), *figures) for figures, places in alike.items())


def _layer(layer: Layer, guessed: tuple[str, ...]) -> str:
    worn = layer.family != "natural"
    family = _marked(layer.family, ("family" if worn else "natural") in guessed)
    dr = _marked(layer.dr, "dr" in guessed or (worn and "layers" in guessed))
    crushing = "" if layer.dr_crushing is None else f" ({layer.dr_crushing} against crushing)"
    stiffness = _marked("flexible" if layer.flexible else "rigid", worn and "flexible" in guessed)
    return f"{family} {dr}{crushing}, {stiffness}"
