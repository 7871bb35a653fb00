"""What the gateway tells the bot when someone runs a command, uses a component or submits a modal."""

from collections import defaultdict

from .message import ACTION_ROW, BUTTON, LABEL, SELECTS, STRING_SELECT, TEXT_INPUT, User, nodes
from .permissions import Permission
from .world import Channel, Role

WITHOUT_THE_BOT = Permission.EMBED | Permission.ATTACH


def interaction_payload(interaction, data):
    channel, guild, user = interaction.channel, interaction.channel.guild, interaction.user
    payload = {
        "id": str(interaction.id),
        "application_id": str(channel.me.id),
        "type": interaction.kind,
        "token": interaction.token,
        "version": 1,
        "attachment_size_limit": 10 << 20,
        "locale": "en-US",
        "channel": channel.payload(),
        "channel_id": str(channel.id),
        "app_permissions": str(channel.permissions if channel.has_bot else WITHOUT_THE_BOT.value),
        "context": interaction.context,
        "authorizing_integration_owners": interaction.owners,
        "data": data,
    }
    if interaction.source:
        payload["message"] = interaction.source.payload()
    if guild is None:
        return payload | {"user": user.payload()}
    member = guild.member_payload(user) | {
        "user": user.payload(),
        "permissions": _permissions(channel, user, interaction.admin),
    }
    return payload | {
        "guild_id": str(guild.id),
        "guild": {"id": str(guild.id), "locale": "en-US", "features": []},
        "member": member,
    }


def command_data(interaction, commands, path, values, focused=None):
    """`path` is a command's name, then any subcommand's, with spaces between."""
    name, *subcommands = path.split()
    declared, resolved = commands[name], _Resolved(interaction)
    if not _is_offered(declared, interaction):
        raise ValueError(
            f"Discord would not offer /{name} to {interaction.user.name} in {interaction.channel.name}"
        )
    data = innermost = {"id": declared["id"], "name": name, "type": 1, "resolved": resolved.payload}
    for subcommand in subcommands:
        declared = _options(declared)[subcommand]
        innermost["options"] = [{"name": subcommand, "type": declared["type"]}]
        innermost = innermost["options"][0]
    options = _options(declared)
    missing = [key for key, option in options.items() if option.get("required") and key not in values]
    if missing and not focused:
        raise ValueError(f"Discord would not send /{path} without {', '.join(missing)}")
    innermost["options"] = [
        {"name": key, "type": options[key]["type"], "value": resolved.add(value)}
        | ({"focused": True} if key == focused else {})
        for key, value in values.items()
    ]
    return data


def button_data(message, name):
    for button in message.buttons:
        if name in (button.get("label"), button.get("custom_id")) and not button.get("disabled"):
            return {"component_type": BUTTON, "custom_id": button["custom_id"]}
    raise ValueError(f"No enabled button {name!r} among {message.buttons}")


def menu_data(interaction, name, choices):
    resolved = _Resolved(interaction)
    for menu in interaction.source.menus:
        if name in (menu.get("placeholder"), menu["custom_id"]) and not menu.get("disabled"):
            data = {"component_type": menu["type"], "custom_id": menu["custom_id"]}
            data["values"] = _chosen(menu, choices, resolved)
            return data | ({"resolved": resolved.payload} if resolved.payload else {})
    raise ValueError(f"No enabled menu {name!r} among {interaction.source.menus}")


def modal_data(interaction, modal, in_order, by_name):
    """A field that is given no entry keeps what the modal filled in."""
    resolved, in_order, by_name, components = _Resolved(interaction), list(in_order), dict(by_name), []
    for holder in modal["components"]:
        for field in (node for node in nodes(holder) if node.get("type") in (TEXT_INPUT, *SELECTS)):
            names = by_name.keys() & {field["custom_id"], holder.get("label"), field.get("label")}
            entry = by_name.pop(*names) if names else in_order.pop(0) if in_order else None
            filled = {"type": field["type"], "custom_id": field["custom_id"]} | _filled(
                field, entry, resolved
            )
            components.append(
                {"type": LABEL, "component": filled}
                if holder["type"] == LABEL
                else {"type": ACTION_ROW, "components": [filled]}
            )
    if in_order or by_name:
        raise ValueError(f"The modal has no field for {in_order or by_name}")
    return {"custom_id": modal["custom_id"], "components": components, "resolved": resolved.payload}


def _filled(field, entry, resolved):
    if field["type"] == TEXT_INPUT:
        key, value = "value", (field.get("value") or "") if entry is None else entry
        if len(value) > (field.get("max_length") or 4000):
            raise ValueError(f"Discord would not take so long a text in {field['custom_id']}")
    elif entry is None:
        preselected = [option["value"] for option in field.get("options", []) if option.get("default")]
        key, value = "values", preselected + [str(each["id"]) for each in field.get("default_values", [])]
    else:
        key, value = "values", _chosen(field, entry if isinstance(entry, list) else [entry], resolved)
    if not value and field.get("required", True):
        raise ValueError(f"Discord would not send the modal without {field['custom_id']}")
    return {key: value}


def _chosen(menu, choices, resolved):
    if not menu.get("min_values", 1) <= len(choices) <= menu.get("max_values", 1):
        raise ValueError(f"Discord would not take {len(choices)} choices in {menu['custom_id']}")
    if menu["type"] != STRING_SELECT:
        return list(map(resolved.add, choices))
    values = {option[key]: option["value"] for key in ("label", "value") for option in menu["options"]}
    return [values[choice] for choice in choices]


def _is_offered(command, interaction):
    contexts, installs = command.get("contexts"), command.get("integration_types") or (0, 1)
    is_installed = any(str(install) in interaction.owners for install in installs)
    return is_installed and (not contexts or interaction.context in contexts)


def _options(command):
    return {option["name"]: option for option in command.get("options", [])}


def _permissions(channel, user, admin=False):
    return str(Permission.ADMIN.value if admin else channel.permissions_of(user))


class _Resolved:
    """The details of the channels, roles and users that an interaction names by id."""

    def __init__(self, interaction):
        self.payload = defaultdict(dict)
        self._interaction = interaction

    def add(self, value):
        """Return the value as it is sent."""
        if not isinstance(value, Channel | Role | User):
            return value
        key, guild = str(value.id), self._interaction.channel.guild
        if isinstance(value, Channel):
            self.payload["channels"][key] = value.payload() | {
                "permissions": _permissions(value, self._interaction.user, self._interaction.admin)
            }
        elif isinstance(value, Role):
            self.payload["roles"][key] = value.payload()
        else:
            self.payload["users"][key] = value.payload()
            if guild and value not in guild.former_members:
                self.payload["members"][key] = guild.member_payload(value) | {
                    "permissions": _permissions(self._interaction.channel, value)
                }
        return key
