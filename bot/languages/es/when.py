"""How times, dates and places are typed in Spanish. bot/when/vocabulary.py says what each table is."""

_UNITS = "uno dos tres cuatro cinco seis siete ocho nueve"
_TEENS = "diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte"
_TENS = {"veinti": 20, "treinta y ": 30, "cuarenta y ": 40, "cincuenta y ": 50}

NUMBERS = {name: n for n, name in enumerate(f"{_UNITS} {_TEENS}".split(), 1)}
NUMBERS |= {ten + unit: tens + NUMBERS[unit] for ten, tens in _TENS.items() for unit in _UNITS.split()}
NUMBERS |= {"un": 1, "una": 1, "primero": 1, "un par de": 2, "veintiún": 21}
NUMBERS |= {"treinta": 30, "cuarenta": 40, "cincuenta": 50}

PHRASES = {
    r"(?<=\d)(?:\.?[o°]|ro|ero)|en punto": "", "setiembre": "september",
    "media hora": "30 minutes", "(?:1 )?cuarto de hora": "15 minutes", r"(?<!\d )hora(?= y )": "1 hour",
    "y media": "and 30", "(?:1 )?cuarto": "15", r"y|con(?= \d)": "and", "menos": "minus",
    r"(\d\d?)(?: minutos)? para las?": r"\1 to", r"(?:(?:a eso de|a|sobre|hacia|para) )?las?(?= \d)": "at",
    r"(12(?::\d\d| and \d+)?) de la madrugada": r"\1 night",
    "pasado mañana": "overmorrow", "esta (mañana|tarde|noche)": r"today la \1",
    "cada mañana|todas las mañanas": "every morning", "(?:en )?las? (?:mañanas?|madrugada)": "morning",
    "(?:a )?media ?noche": "midnight", "(?:a )?medio ?día|(?<=12 )del día": "noon",
    "(?:en la )?tardes?": "afternoon", "(?:en la )?noches?": "night",
    "mañana": "tomorrow", "hoy": "today", "ante?s? ?(?:de )?ayer|antier": "day before yesterday",
    "ante?a?noche|antes de anoche": "night before last", "ayer": "yesterday", "anoche": "last night",
    "(.* )?hace (.+)": r"\2 back \1", "atrás": "back", "unos|unas|varios|varias|algunos|otro": "few",
    "([a-z]{3,}) pasad[oa]": r"last \1", "antepasad[oa]": "before last", "pasad[oa]|últim[oa]": "last",
    "(?!este)([a-z]{3,}) (?:que viene|próxim[oa])": r"next \1", "este(?= próximo)": "",
    "próxim[oa]|siguiente": "next", "est[ea]": "this", "antes|víspera": "before", "después": "after",
    "tod[oa]s l[oa]s|cada|los": "every", "(?:a )?diario": "daily", "dentro de|en": "in",
    r"el día(?= \d)": "", "días?": "day", "semanas?": "week", "mes(?:es)?": "month", "años?": "year",
    "horas|hr?s": "hours", "hora": "hour", "minutos?": "minutes", "del?|el|la|al|por|para": "",
}  # fmt: skip

AROUND_PLACES = (r"^(?:(?:zona horaria|horario|hora)(?: local)? )?(?:del? )?", r"^(?:el|la|los|las) ")
PLACES = {
    "Spain": "española, español, peninsular, peninsular española, España peninsular",
    "United States": "EE. UU., EUA", "Netherlands": "Holanda", "Colombia": "colombiana", "Chile": "chilena",
    "Peru": "peruana", "England": "Inglaterra", "Scotland": "Escocia", "Wales": "Gales",
    "New Jersey": "Nueva Jersey", "New Mexico": "Nuevo México", "Geneva": "Ginebra", "Beijing": "Pekín",
    "Munich": "Múnich", "Milan": "Milán", "Eastern Time": "hora del este",
    "Las Palmas de Gran Canaria": "Las Palmas de Gran Canaria, Islas Canarias, canaria",
    "Barcelona": "Barcelona, Cataluña", "Palma": "Palma, Palma de Mallorca, Mallorca, Baleares",
    "Mexico City": "Ciudad de México, México DF, centro de México",
}  # fmt: skip
