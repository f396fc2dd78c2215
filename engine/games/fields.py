"""Like a named tuple, but one can extend another. A frozen dataclass is slower to make and load."""

from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Fields:
    _kinds: ClassVar[dict[str, Any]] = {}
    _defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        cls._kinds = cls._kinds | cls.__annotations__
        cls._defaults = {name: getattr(cls, name) for name in cls._kinds if hasattr(cls, name)}

    def __init__(self, *values: Any, **named: Any) -> None:
        vars(self).update(self._defaults | dict(zip(self._kinds, values, strict=False)) | named)
        if vars(self).keys() != self._kinds.keys():
            raise TypeError(vars(self).keys() ^ self._kinds.keys())

    def __setattr__(self, name: str, value: object = None) -> None:
        raise AttributeError(f"{name} is read-only")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._asdict()})"

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._kinds}

    def _replace(self, **changed: Any) -> Self:
        return type(self)(**vars(self) | changed)
