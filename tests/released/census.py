"""Which stored forms, keys and values exist, and which of them a sample holds."""

import dataclasses
import json
import pkgutil
from enum import Enum
from importlib import import_module
from typing import Literal, NamedTuple, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from sunder_bridge.state import stored
from sunder_bridge.state.stored.flags import StoredFlags
from sunder_bridge.state.stored.form import StoredForm
from sunder_bridge.state.stored.records import _FORMS, load


class Key(NamedTuple):
    """One key of one form."""

    form: str
    key: str


class Used(NamedTuple):
    """A key with a value off its default. Forms that inherit the key share it."""

    form: str
    key: str
    off_default: bool = True


class Choice(NamedTuple):
    """One value of a Literal or an enum. Keys that have the same choices share it."""

    value: str
    among: tuple[str, ...]


def all_marks():
    """Everything that the present code can store."""
    marks = set()
    for form in _stored_forms():
        for name, annotation in _fields(form).items():
            marks.add(Key(form.__name__, _key(form, name)))
            marks |= {Choice(value, among) for among in _choices(annotation) for value in among}
            if not _is_tag(annotation):
                marks.add(_used(form, name))
    return marks


def marks_of_record(key, record):
    """All that a journal record holds as it was stored. What a migration adds does not count."""
    working = load(key, json.dumps(record).encode())
    form = _FORMS[type(working)]
    return set(_marks(form, form.of(working), record))


def marks_of_flags(flags):
    return set(_marks(StoredFlags, StoredFlags.model_validate(flags), flags))


def _stored_forms():
    """Each form that loads as something, and each TypedDict in one. The others only lend their keys."""
    for module in pkgutil.iter_modules(stored.__path__, f"{stored.__name__}."):
        import_module(module.name)
    forms = {
        form
        for form in _subclasses(StoredForm)
        if hasattr(form, "loads_as") or form.load is not StoredForm.load
    }
    inner = {part for form in forms for annotation in _fields(form).values() for part in _parts(annotation)}
    return forms | set(filter(is_typeddict, inner))


def _subclasses(base):
    for form in base.__subclasses__():
        yield form
        yield from _subclasses(form)


def _fields(form):
    if is_typeddict(form):
        return get_type_hints(form)
    return {name: field.annotation for name, field in form.model_fields.items()}


def _key(form, name):
    return name if is_typeddict(form) else form.model_fields[name].serialization_alias or name


def _used(form, name):
    owner = next(base for base in form.__mro__ if name in base.__annotations__)
    return Used(owner.__name__, _key(form, name))


def _parts(annotation):
    if isinstance(annotation, type) or get_origin(annotation) is Literal:
        yield annotation
    for inner in get_args(annotation):
        yield from _parts(inner)


def _choices(annotation):
    for part in _parts(annotation):
        if get_origin(part) is Literal:
            yield get_args(part)
        elif issubclass(part, Enum):
            yield tuple(member.value for member in part)


def _is_tag(annotation):
    return get_origin(annotation) is Literal and len(get_args(annotation)) == 1


def _is_default(form, name, value):
    """Where the working class gives no default, whatever is empty counts as one."""
    working = getattr(form, "loads_as", None)
    fields = dataclasses.fields(working) if dataclasses.is_dataclass(working) else ()
    default = next((field.default for field in fields if field.name == name), None)
    return value == default if default and default is not dataclasses.MISSING else not value


def _marks(form, loaded, raw):
    values = dict(loaded)
    for name, annotation in _fields(form).items():
        if (key := _key(form, name)) not in raw:
            continue
        yield Key(form.__name__, key)
        if not _is_tag(annotation) and not _is_default(form, name, raw[key]):
            yield _used(form, name)
        yield from _marks_within(annotation, values[name], raw[key])


def _marks_within(annotation, loaded, raw):
    typed_dict = annotation if is_typeddict(annotation) else None
    if isinstance(raw, dict) and (typed_dict or isinstance(loaded, StoredForm)):
        yield from _marks(typed_dict or type(loaded), loaded, raw)
    elif isinstance(raw, dict):
        for name in raw:
            yield from _marks_within(annotation, loaded[name], raw[name])
    elif isinstance(raw, list):
        for one, as_stored in zip(loaded, raw, strict=True):
            yield from _marks_within(annotation, one, as_stored)
    else:
        yield from (Choice(raw, among) for among in _choices(annotation) if raw in among)
