"""Typed buttons, menus and forms. Each keeps its fields in its custom id, so it outlives any restart.

    class HintsButton(Button, action="hints", label="Hints"):
        round_id: int

`HintsButton(7)` has the id `pangram:hints:7`, and a press reaches the cog method marked `@on(HintsButton)`.
A field that is None is left out of the id. A new field needs a default, or the ids already posted become
unknown. It goes last, or first if it is a number and the next field is not.
"""

import inspect
import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, dataclass_transform, get_args, get_origin

import discord
from pydantic import TypeAdapter

from bot.translation import tr

_PREFIX = "pangram"
_reader = cache(TypeAdapter)


def _template(action: str, kind: type) -> re.Pattern[str]:
    parts = [
        f"(?::(?P<{name}>{_pattern(hint)})){'?' * (name in vars(kind))}"
        for name, hint in inspect.get_annotations(kind).items()
    ]
    return re.compile(f"{_PREFIX}:{action}{''.join(parts)}")


def _pattern(hint: object) -> str:
    if get_origin(hint) is Literal:
        return "|".join(get_args(hint))
    return "-?[0-9]+" if int in (hint, *get_args(hint)) else "[^:]*"


def _write_id(action: str, control: object) -> str:
    values = (getattr(control, name) for name in inspect.get_annotations(type(control)))
    parts = [int(value) if isinstance(value, bool) else value for value in values if value is not None]
    return ":".join(map(str, (_PREFIX, action, *parts))).rstrip(":")


def _read_fields(kind: type, match: re.Match[str]) -> dict[str, Any]:
    hints = inspect.get_annotations(kind)
    typed = {name: text for name, text in match.groupdict().items() if text is not None}
    return {name: _reader(hints[name]).validate_python(text) for name, text in typed.items()}


@dataclass_transform(eq_default=False)
class Control(discord.ui.DynamicItem[discord.ui.Item[Any]], template=""):
    """Something on a message that a player can use. A subclass without an action is a base for others."""

    kinds: ClassVar[list[type["Control"]]] = []
    action: ClassVar[str]
    id_pattern: ClassVar[re.Pattern[str]]

    def __init_subclass__(cls, *, action: str = "") -> None:
        cls.id_pattern = _template(action, cls)
        super().__init_subclass__(template=cls.id_pattern)
        if action:
            cls.action = action
            Control.kinds.append(dataclass(eq=False)(cls))

    if TYPE_CHECKING:  # mypy sees no generated __init__ on a control without fields

        def __init__(self) -> None: ...

    def __post_init__(self) -> None:
        super().__init__(self.make_item(_write_id(self.action, self)))

    def make_item(self, custom_id: str) -> discord.ui.Item[Any]:
        raise NotImplementedError

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(**_read_fields(cls, match))

    @classmethod
    def on_message(cls, message: discord.Message | None) -> list[Self]:
        """The controls of this kind that the message has."""
        ids = (
            child.custom_id
            for row in getattr(message, "components", ())
            for child in getattr(row, "children", ())
        )
        matches = (cls.id_pattern.fullmatch(custom_id or "") for custom_id in ids)
        return [cls(**_read_fields(cls, match)) for match in matches if match]

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await interaction.client.speech.choose_for(interaction)
        interaction.client.dispatch(f"{_PREFIX}_{self.action}", interaction, self)


class Button(Control):
    _label: ClassVar[str]
    _style: ClassVar[discord.ButtonStyle]

    def __init_subclass__(
        cls, *, action: str, label: str = "", style: discord.ButtonStyle = discord.ButtonStyle.secondary
    ) -> None:
        super().__init_subclass__(action=action)
        cls._label, cls._style = label, style

    def make_item(self, custom_id: str) -> discord.ui.Item[Any]:
        self.button: discord.ui.Button[Any] = discord.ui.Button(
            label=self._label and tr(self._label), style=self._style, custom_id=custom_id
        )
        return self.button

    def labeled(self, label: str, *, disabled: bool = False, row: int | None = None) -> Self:
        """This button, with another label."""
        self.button.label, self.button.disabled, self.row = label, disabled, row
        return self


@dataclass_transform()
class Form:
    """A pop-up with text fields. discord.py has no dynamic forms, so the client calls `dispatch`."""

    kinds: ClassVar[list[type["Form"]]] = []
    action: ClassVar[str]
    id_pattern: ClassVar[re.Pattern[str]]

    def __init_subclass__(cls, *, action: str) -> None:
        cls.action, cls.id_pattern = action, _template(action, cls)
        Form.kinds.append(dataclass(cls))

    def modal(self, title: str, *fields: discord.ui.Item[Any]) -> discord.ui.Modal:
        modal = discord.ui.Modal(title=title, custom_id=_write_id(self.action, self))
        for field in fields:
            modal.add_item(field)
        modal.stop()  # discord.py then keeps no copy of it
        return modal

    @staticmethod
    def dispatch(interaction: discord.Interaction[Any]) -> None:
        data: Any = interaction.data
        for kind in Form.kinds:
            if match := kind.id_pattern.fullmatch(data["custom_id"]):
                interaction.client.dispatch(
                    f"{_PREFIX}_{kind.action}", interaction, kind(**_read_fields(kind, match))
                )

    @staticmethod
    def typed_in(interaction: discord.Interaction[Any]) -> dict[str, str]:
        """What the player typed in a form, by the fields' ids."""
        data: Any = interaction.data
        fields = (row["component"] for row in data["components"] if "component" in row)
        return {field["custom_id"]: field.get("value") or "" for field in fields}


def is_known(custom_id: str) -> bool:
    """Whether the id is that of a control or a form, and so gets its own answer."""
    kinds: list[type[Control] | type[Form]] = [*Control.kinds, *Form.kinds]
    return any(kind.id_pattern.fullmatch(custom_id) for kind in kinds)


def event_of(kind: type[Control] | type[Form]) -> str:
    """The name of the listener that hears when a control or form of that kind is used."""
    return f"on_{_PREFIX}_{kind.action}"
