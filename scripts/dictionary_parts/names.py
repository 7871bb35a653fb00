"""Replaces WordNet's outdated names of places and peoples with today's."""

import re

# A longer phrase stands before a shorter one that it holds.
_NAMES = [
    (re.compile(rf"\b(?:{old})\b"), new)
    for old, new in [
        (r"(?<=money in )Zaire|(?<=zaire in )Zaire|(?<=money in )Yugoslavia", r"the former \g<0>"),
        (r"(?<=dinar in )Yugoslavia", "Serbia"),
        (r"(?<!former )Zaire|the Belgian Congo", "the Democratic Republic of the Congo"),
        (r"Burma", "Myanmar"),
        (r"Ceylon(?! cinnamon)", "Sri Lanka"),
        (r"Siam", "Thailand"),
        (r"Malaya", "Malaysia"),
        (r"Formosa", "Taiwan"),
        (r"Swaziland", "Eswatini"),
        (r"(?:the )?Celebes", "Sulawesi"),
        (r"Bombay", "Mumbai"),
        (r"Calcutta", "Kolkata"),
        (r"Peking", "Beijing"),
        (r"the Ukraine", "Ukraine"),
        (r"Asia Minor", "Anatolia"),
        (r"(?:the )?East Indies|East India", "tropical Asia"),
        (r"an East Indian", "a tropical Asian"),
        (r"East Indian", "tropical Asian"),
        (r"(?:the )?Far East", "East Asia"),
        (r"Near East", "Middle East"),
        (r"(?:the )?Orient", "Asia"),
        (r"[Oo]riental|Asiatic", "Asian"),
        (r"Moslem(s?)", r"Muslim\1"),
        (r"an Eskimo|Eskimos?", "Inuit"),
        (r"Lapps?", "Sami"),
        (r"an American Indian", "a Native American"),
        (r"(?:(?:North )?American Indian|Amerindian)(s?)", r"Native American\1"),
        (r"(?:(?<=by )|(?<=by some ))Indians|[Aa]borigines", "Indigenous people"),
        (r"Aborigine", "Aboriginal person"),
    ]
]


def with_current_names(definition: str) -> str:
    for old, new in _NAMES:
        definition = old.sub(new, definition)
    return definition
