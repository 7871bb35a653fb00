"""The file that /my-data sends."""

import io
import json
import zipfile

from bot.chat.messages import data
from bot.chat.messages.policy import Host


def records(finds):
    find = {"round_id": "1", "day": "2027-02-01", "purpose": "daily", "word": "drawing", "points": 14}
    return [{"guild_id": "1", "finds": [find | {"source_id": str((1 << 60) + n)} for n in range(finds)]}]


def test_a_small_file_is_plain_json():
    file = data.my_data(records(3), 1, Host()).attachment
    assert (file.name, json.loads(file.make())) == ("my-data.json", records(3))


def test_a_file_too_large_for_discord_is_zipped():
    many = records(90_000)
    file = data.my_data(many, 1, Host()).attachment
    zipped = file.make()
    inside = zipfile.ZipFile(io.BytesIO(zipped)).read("my-data.json")
    assert file.name == "my-data.zip"
    assert len(zipped) < 8_000_000 < len(inside)
    assert json.loads(inside) == many
