"""What the gateway tells the bot when someone runs a command, presses a button or submits a modal."""

from .message import ACTION_ROW, BUTTON, LABEL, TEXT_INPUT, User, components_of_type, member_payload
from .world import Channel, Permission


def interaction_payload(interaction, data):
    channel, guild, user = interaction.channel, interaction.channel.guild, interaction.user.payload()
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
        "app_permissions": str(Permission.EVERYONE.value & ~channel.denied),
        "data": data,
    }
    if interaction.source:
        payload["message"] = interaction.source.payload()
    if guild is None:
        payload["channel"]["recipients"] = [user]
        return payload | {"user": user, "context": 1, "authorizing_integration_owners": {"0": "0"}}
    return payload | {
        "guild_id": str(guild.id),
        "member": member_payload(user=user, permissions=_permissions(interaction.admin)),
        "context": 0,
        "authorizing_integration_owners": {"0": str(guild.id)},
    }


def command_data(commands, path, values, *, admin, focused=None):
    """`path` is a command's name, then any subcommand's, with spaces between."""
    name, *subcommands = path.split()
    declared = commands[name]
    resolved = {"channels": {}, "users": {}, "members": {}}
    data = innermost = {"id": declared["id"], "name": name, "type": 1, "resolved": resolved}
    for subcommand in subcommands:
        declared = _options(declared)[subcommand]
        innermost["options"] = [{"name": subcommand, "type": declared["type"]}]
        innermost = innermost["options"][0]
    options = _options(declared)
    missing = [key for key, option in options.items() if option.get("required") and key not in values]
    if missing and not focused:
        raise ValueError(f"Discord would not send /{path} without {', '.join(missing)}")
    innermost["options"] = [
        {"name": key, "type": options[key]["type"], "value": _resolve(value, resolved, admin)}
        | ({"focused": True} if key == focused else {})
        for key, value in values.items()
    ]
    return data


def button_data(message, name):
    for button in message.buttons:
        if name in (button.get("label"), button.get("custom_id")) and not button.get("disabled"):
            return {"component_type": BUTTON, "custom_id": button["custom_id"]}
    raise ValueError(f"No enabled button {name!r} among {message.buttons}")


def modal_data(modal, texts):
    inputs = components_of_type(TEXT_INPUT, modal["components"])
    typed = dict(zip((field["custom_id"] for field in inputs), texts, strict=True))

    def filled(field):
        return {"type": TEXT_INPUT, "custom_id": field["custom_id"], "value": typed[field["custom_id"]]}

    components = [
        {"type": LABEL, "component": filled(field)}
        if holder["type"] == LABEL
        else {"type": ACTION_ROW, "components": [filled(field)]}
        for holder in modal["components"]
        for field in components_of_type(TEXT_INPUT, holder)
    ]
    return {"custom_id": modal["custom_id"], "components": components}


def _options(command):
    return {option["name"]: option for option in command.get("options", [])}


def _permissions(admin):
    return str((Permission.ADMIN if admin else Permission.EVERYONE).value)


def _resolve(value, resolved, admin):
    if isinstance(value, Channel):
        resolved["channels"][str(value.id)] = value.payload() | {"permissions": _permissions(admin)}
    elif isinstance(value, User):
        resolved["users"][str(value.id)] = value.payload()
        resolved["members"][str(value.id)] = member_payload(permissions=_permissions(admin=False))
    else:
        return value
    return str(value.id)
