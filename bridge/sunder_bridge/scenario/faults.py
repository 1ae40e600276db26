"""Turns pydantic's complaints into errors that name the field and say what it takes."""

import json
from collections.abc import Iterator, Sequence
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from sunder_rules import FieldError, MissingFigureError, RulesError

_MOST_FAULTS = 5


def field_error(form: type[BaseModel], error: ValidationError) -> FieldError:
    """Make one error of pydantic's first few complaints about a form."""
    faults = dict(_fault(form, details) for details in error.errors())
    (field, problem), *others = list(faults.items())[:_MOST_FAULTS]
    return FieldError(field, "; ".join([problem, *(f"{path}: {text}" for path, text in others)]))


def missing(form: type[BaseModel], path: str, why: str = "") -> MissingFigureError:
    """Make the error for a field that is optional in general, but needed here."""
    _, _, takes = _walk(form, path.split("."))
    return MissingFigureError(path, f"is missing{why and ', and ' + why}; it takes {takes}")


def shown(value: object) -> str:
    """Write a JSON value briefly, for an error to quote."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 40 else f"{text[:37]}..."


def _fault(form: type[BaseModel], details: ErrorDetails) -> tuple[str, str]:
    path, owner, takes = _walk(form, details["loc"])
    cause = details.get("ctx", {}).get("error")
    if details["type"] == "extra_forbidden":
        unknown = str(details["loc"][-1])[:40]
        return f"{path}.{unknown}".lstrip(
            "."
        ), f"is no field; the fields here are {', '.join(owner.model_fields)}"
    if details["type"] == "missing":
        return path, f"is missing; it takes {takes}"
    if isinstance(cause, RulesError):
        return path, str(cause)
    return path, f"takes {takes}, not {shown(details['input'])}"


def _walk(form: type[BaseModel], location: Sequence[int | str]) -> tuple[str, type[BaseModel], str]:
    """The path to a field, the innermost form on the way, and what the field takes."""
    path, takes = "", _object(form)
    described: list[str] = []
    for step in location:
        if isinstance(step, int):
            # A list of plain values describes itself first, and then its members.
            path, takes = f"{path}[{step}]", described[1] if len(described) > 1 else _object(form)
        elif field := form.model_fields.get(step):
            path = f"{path}.{step}".lstrip(".")
            parts = [field, *_parts(field.annotation)]
            inner = [part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)]
            form = inner[0] if inner else form
            described = [
                part.description for part in parts if isinstance(part, FieldInfo) and part.description
            ]
            takes = described[0] if described else _object(form)
    return path, form, takes


def _parts(annotation: object) -> Iterator[object]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def _object(form: type[BaseModel]) -> str:
    required = [name for name, field in form.model_fields.items() if field.is_required()]
    return (
        f"an object with {', '.join(required)}"
        if required
        else f"an object of {', '.join(form.model_fields)}"
    )
