"""Finds the project's classes that a public module's signatures use and no public module offers."""

import inspect
import typing
from functools import cached_property

PACKAGES = ("level5", "minigames", "netcode")


def unexported_types(module, *other_public_modules):
    """Map the name of each such class to a public place that uses it.

    It reads the parameters, results and fields of everything in `module.__all__`, inherited ones
    too. An alias counts as what it stands for.
    """
    public = (module, *other_public_modules)
    exported = [getattr(each, name) for each in public for name in each.__all__]
    return {
        kind.__name__: place
        for name in module.__all__
        for place, annotation in _annotations(name, getattr(module, name))
        for kind in _classes(annotation)
        if _is_ours(kind) and kind not in exported
    }


def _is_ours(thing):
    return (getattr(thing, "__module__", None) or "").partition(".")[0] in PACKAGES


def _annotations(place, thing):
    if typing.get_origin(thing):
        yield place, thing
    elif inspect.isfunction(thing) and _is_ours(thing):
        yield from ((place, hint) for hint in typing.get_type_hints(thing).values())
    elif inspect.isclass(thing) and _is_ours(thing):
        for name, hint in typing.get_type_hints(thing).items():
            if not name.startswith("_"):
                yield f"{place}.{name}", hint
        for name in dir(thing):
            if not name.startswith("_") or name in ("__init__", "__call__"):
                member = _function(inspect.getattr_static(thing, name))
                yield from _annotations(f"{place}.{name}", member)


def _function(member):
    match member:
        case property():
            return member.fget
        case cached_property():
            return member.func
        case classmethod() | staticmethod():
            return member.__func__
    return member


def _classes(annotation):
    if isinstance(annotation, list):  # A Callable's parameters.
        parts = annotation
    elif origin := typing.get_origin(annotation):
        parts = [origin, *typing.get_args(annotation)]
    else:
        return [annotation] if inspect.isclass(annotation) else []
    return [kind for part in parts for kind in _classes(part)]
