"""Shares the DR that is worn on a location among the pieces there."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, cast

from sunder_bridge.sheets.infer.armor_piece import ArmorPiece
from sunder_bridge.sheets.infer.book_armor import BookPiece
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term
from sunder_rules import Family, Layer

_MOST_LAYERS = 4
_MOST_TRIED = 6
_MOST_WAYS = 20
_THICKEST_CLOTHING = 2
_THICKEST_VEST = 12


class Share(NamedTuple):
    """A piece's part of a location's DR. With no piece, it is armor that the sheet does not name."""

    piece: ArmorPiece | None
    dr: int


class Stratum(NamedTuple):
    """A worn layer, with what it was made from."""

    layer: Layer
    piece: ArmorPiece | None
    material: Term
    is_known: bool
    """The sheet or the GM has named the material."""
    guessed: tuple[str, ...]
    is_recast: bool = False
    """The GM has given it another family than it was read as."""


class Outfit(NamedTuple):
    """What is known of the armor on a location, apart from its DR."""

    pieces: Sequence[ArmorPiece]
    is_there: bool
    """The pieces are worn on that very location, and are not a neighbor's or the notes'."""
    is_modern: bool
    gap: int
    """How far apart the figures of the location's split DR are."""
    starred: bool


def exact_shares(dr: int, pieces: Sequence[ArmorPiece]) -> list[list[Share]]:
    """Lists the ways in which pieces' own DRs add up to this one, the likeliest first."""
    alike = {(piece.family, piece.own_drs, piece.flexible, piece.name[:40]): piece for piece in pieces}
    likeliest = sorted(alike.values(), key=lambda piece: not piece.named)
    known = [(piece, drs) for piece in likeliest if (drs := _drs(piece))]
    tried = [[Share(piece, own) for own in drs[:_MOST_TRIED] if own] for piece, drs in known[:_MOST_TRIED]]
    most = max((share.dr for choices in tried for share in choices), default=0)
    found = sorted(islice(_ways(dr, tried, _MOST_LAYERS, most), _MOST_WAYS), key=_likelihood, reverse=True)
    # Two figures that are only usual for a material prove nothing by adding up.
    told = (way for way in found if sum(not (piece and piece.own_drs) for piece, _ in way) <= 1)
    return [sorted(way, key=_depth) for way in told]


def _ways(left: int, rest: Sequence[list[Share]], room: int, most: int) -> Iterator[list[Share]]:
    """The ways to make up this much DR from up to `room` more pieces, of which none gives over `most`."""
    if left == 0:
        yield []
    for index, choices in enumerate(rest if room and 0 < left <= most * room else ()):
        for share in choices:
            yield from ([share, *way] for way in _ways(left - share.dr, rest[index + 1 :], room - 1, most))


def _likelihood(way: list[Share]) -> int:
    return sum(1 if piece and not piece.loose else -1 for piece, _ in way)


def worn_layers(dr: int, outfit: Outfit, fixes: Mapping[str, str], lexicon: Lexicon) -> list[Stratum]:
    """Makes the worn layers of a location, the heaviest outermost."""
    if dr <= 0:
        return []
    shares, sure = _shares(dr, outfit)
    if "family" in fixes or not shares:
        shares, sure = [Share(shares[0].piece if shares else None, dr)], True
    return [_stratum(share, outfit, sure, fixes, lexicon) for share in shares]


def usable(dr: int, pieces: Sequence[ArmorPiece]) -> Sequence[ArmorPiece]:
    """Leaves out plain clothing where the DR is more than it could give."""
    return () if dr > _THICKEST_CLOTHING and all(piece.clothing for piece in pieces) else pieces


def is_believable(piece: ArmorPiece, dr: int) -> bool:
    """Tells whether a piece could give this DR, allowing for fine work and a light enchantment."""
    if dr in piece.own_drs or not piece.family:
        return True
    if piece.notes.own:
        return False
    least = min(piece.own_drs, default=0) // 2
    return least <= dr <= max(piece.family.most_dr, *piece.own_drs, 0) + piece.bonus


def _drs(piece: ArmorPiece) -> tuple[int, ...]:
    return piece.own_drs or ((piece.family.dr + piece.bonus,) if piece.family else ())


def _shares(dr: int, outfit: Outfit) -> tuple[list[Share], bool]:
    """The shares, and whether the sheet leaves no other way."""
    ways = exact_shares(dr, outfit.pieces)
    if outfit.gap:
        ways = [way for way in ways if any(_has_split(piece) for piece, _ in way)] or ways
    named = [piece for piece in outfit.pieces if piece.named and not (piece.loose or piece.garment)]
    ways = [way for way in ways if not named or any(piece in named for piece, _ in way)]
    if not ways:
        shares = _rough_shares(dr, outfit.pieces)
        is_alone = len({_kind(piece) for piece in named or outfit.pieces}) <= 1 and len(shares) <= 1
        return shares, is_alone and not any(map(_is_swollen, shares))
    best = ways[0]
    rivals = {tuple((_kind(piece), share) for piece, share in way) for way in ways}
    worn = [piece for piece, _ in best if piece]
    # What is equipped counts toward the DR, so the way that uses all of it needs no other proof.
    is_all = all(piece in worn for piece in named)
    return best, len(rivals) == 1 or (is_all and len(best) > len(ways[1]))


def _is_swollen(share: Share) -> bool:
    """Whether a piece has so much more than its own DR that something else may lie under it."""
    piece = share.piece
    if not (piece and piece.named and piece.own_drs and "torso" in piece.covers) or _kind(piece) == "plate":
        return False
    return share.dr > max(piece.own_drs) + 1


def _depth(share: Share) -> tuple[int, int]:
    """Puts plate over mail, and mail over leather and cloth."""
    family = share.piece.family if share.piece else None
    return -(family.dr if family else share.dr), -share.dr


def _kind(piece: ArmorPiece | None) -> str:
    return piece.family.value if piece and piece.family else ""


def _has_split(piece: ArmorPiece | None) -> bool:
    return bool(piece and (any(line.second for line in piece.book) or (piece.family and piece.family.split)))


def _rough_shares(dr: int, pieces: Sequence[ArmorPiece]) -> list[Share]:
    """The heaviest piece takes what the others leave, and keeps at least its own usual DR."""

    def usual(piece: ArmorPiece) -> int:
        fitting = [own for own in _drs(piece) if own <= dr]
        return max(fitting) if fitting else min(_drs(piece), default=dr)

    # What is known only by its weight and price is armor only if its DR fits too.
    pieces = [piece for piece in pieces if piece.named or not piece.loose or not piece.book]
    certain = [piece for piece in pieces if not piece.loose]
    if certain and sum(map(usual, certain)) >= dr:
        pieces = certain
    by_family: dict[str, ArmorPiece] = {}
    for piece in sorted(pieces, key=lambda piece: (not piece.named, -usual(piece))):
        by_family.setdefault(_kind(piece), piece)
    if not by_family:
        return []
    # Game Aid calls packed armor equipped, but DR 2 is no sign of the plate in one's baggage.
    likely = [piece for piece in by_family.values() if usual(piece) <= 2 * dr or not piece.named]
    worn = likely if any(piece.named for piece in likely) else by_family.values()
    main, *under = sorted(worn, key=lambda piece: (piece.family is None, -usual(piece)))
    spare = max(0, dr - usual(main))
    shares = []
    for piece in under:
        if share := min(spare, usual(piece)) if piece.family else 0:
            shares.append(Share(piece, share))
            spare -= share
    unknown = next((piece for piece in under if not (piece.family or piece.loose)), None)
    if unknown and spare and main.own_drs:
        shares.append(Share(unknown, spare))
    shares.insert(0, Share(main, dr - sum(share.dr for share in shares)))
    return sorted(shares, key=_depth)


def _by_figures(dr: int, piece: ArmorPiece | None, outfit: Outfit, said_flexible: bool | None) -> str:
    """The material that armor with no known name is likeliest to be."""
    gap, is_flexible = outfit.gap, outfit.starred or said_flexible
    is_modern = outfit.is_modern or bool(piece and piece.modern)
    if piece and piece.notes.own and piece.notes.own.second is not None:
        gap = piece.notes.own.dr - piece.notes.own.second
    elif piece:
        against_bullets = dict(piece.notes.totals).get("pi", dr) - dr + dict(piece.notes.changes).get("pi", 0)
        gap = max(gap, against_bullets)
    if gap > 2 and (is_flexible or dr <= 2 * _THICKEST_VEST):
        return "ballistic"
    if is_modern and dr > 2 and not gap:
        is_rigid = said_flexible is False or (not is_flexible and dr > _THICKEST_VEST)
        return "plate" if is_rigid else "sealed_suit"
    if gap in (1, 2):
        return "mail" if gap == 2 or is_flexible else "scale"
    if is_flexible:
        return "cloth" if dr <= 1 else "leather" if dr <= 2 else "mail" if dr <= 6 else "sealed_suit"
    most_mail = 3 if said_flexible is False else 5
    return "cloth" if dr <= 1 else "hard_leather" if dr <= 3 else "mail" if dr <= most_mail else "plate"


def _stratum(share: Share, outfit: Outfit, sure: bool, fixes: Mapping[str, str], lexicon: Lexicon) -> Stratum:
    piece, dr = share
    groups = lexicon["family"].groups
    said = fixes["flexible"] == "yes" if "flexible" in fixes else piece.flexible if piece else None
    lines = [line for line in (piece.book if piece else ()) if _gives(line, dr, piece)]
    material = piece.family if piece else None
    # A silk shirt does not explain DR 4.
    is_too_thin = bool(piece and piece.garment and dr > max(piece.own_drs, default=1) + 1)
    if piece and material and not piece.named and lines:
        material = material if any(line.group == material.group for line in lines) else groups[lines[0].group]
    elif material and is_too_thin:
        material = material if material.value == "leather" and dr <= material.most_dr else None
    elif piece and material and not piece.named and not lexicon["family"].terms(piece.name):
        # Only its cut suggests a material, and a coat of DR 12 is no plain cloth.
        material = material if dr <= material.most_dr or material.value == "plate" else None
    material = material or groups[_by_figures(dr, piece, outfit, said)]
    is_named = bool(piece and piece.named and not is_too_thin)
    is_recast = fixes.get("family", material.value) not in (material.value, "natural")
    if is_recast:
        material, lines = groups["cloth" if fixes["family"] == "fibrous" else fixes["family"]], []
        # The other families come both flexible and rigid.
        said = None if material.value == "plate" and "flexible" not in fixes else said
    by_book = {line.flexible for line in lines}
    is_firm = (
        "family" in fixes or material.value == "plate" or (is_named and (len(by_book) == 1 or material.firm))
    )
    flexible = said if said is not None else lines[0].flexible if lines else material.flexible
    doubts = {
        "family": not (is_named and outfit.is_there),
        "flexible": said is None and not is_firm,
        "layers": not sure,
    }
    family = "natural" if material.group == "force_field" and "family" not in fixes else material.value
    layer = Layer(cast(Family, family), dr, flexible=flexible, name=piece.name if piece else "")
    return Stratum(
        layer,
        piece,
        material,
        is_named or "family" in fixes,
        tuple(field for field, doubt in doubts.items() if doubt),
        is_recast,
    )


def _gives(line: BookPiece, dr: int, piece: ArmorPiece | None) -> bool:
    return bool({dr, dr - (piece.bonus if piece else 0)} & {line.dr, line.second})
