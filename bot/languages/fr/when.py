"""How times, dates and places are typed in French. bot/when/vocabulary.py says what each table is."""

_UNITS = "un deux trois quatre cinq six sept huit neuf"
_TEENS = "dix onze douze treize quatorze quinze seize"
_TENS = {"dix": 10, "vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50}

NUMBERS = {name: n for n, name in enumerate(f"{_UNITS} {_TEENS}".split(), 1)} | _TENS
NUMBERS |= {f"{ten} {unit}": n + NUMBERS[unit] for ten, n in _TENS.items() for unit in _UNITS.split()}
NUMBERS |= {f"{ten} et {one}": n + 1 for ten, n in _TENS.items() for one in ("un", "une") if n > 10}
NUMBERS |= {"une": 1, "premier": 1}
del NUMBERS["sept"]  # which is September beside a number

PHRASES = {
    r"(?<=\d)(?:er|ème|e)|pile|précises?": "", r"(?<!\d)(?<!\d )sept(?! \d)|sept(?= h)": "7",
    "(.*? )??(?:il y ?a|y'? ?a) (.+)": r"\2 back \1", "quelques|plusieurs|(?:l')?autre": "few",
    "(?:1 )?demie? heure": "30 minutes", "(?:1 )?quart d'? ?heure": "15 minutes",
    "et demie?": "and 30", "(?:le |1 )?quart": "15", "et": "and", "moins": "minus",
    "(?:l'? ?)?(?:après ?midi|aprèm)": "afternoon", r"(midi|minuit) (\d\d?)$": r"\1 and \2",
    r"(?:à|vers|pour)(?= ?\d| midi| minuit)": "at", "midi": "noon", "minuit": "midnight",
    "(?:ce|cet|cette) (matin|afternoon|soir|nuit)": r"today \1", "aujourd'? ?hui|auj|ajd": "today",
    "matins?|(?<=du )mat": "morning", "soirs?|(?:en )?soirée": "evening", "nuits?": "night",
    "après ?demain": "overmorrow", "demain": "tomorrow", "avant avant hier": "2 days before yesterday",
    "avant ?hier": "day before yesterday", "hier": "yesterday",
    "(?:l')?avant dernier ([a-z]+)": r"\1 before last", "l'an(?:née)?": "year",
    "([a-z]{3,}) (?:dernier|dernière|passée?)": r"last \1", "dernier|dernière": "last",
    "([a-z]{3,}) prochaine?": r"next \1", "prochaine?|suivante?": "next", "cette": "this",
    "avant|veille": "before", "après|lendemain": "after", "toute?s les|tous les|chaque|les": "every",
    "dans|d'? ?ici": "in", "jours?|j": "day", "semaines?|sem": "week", "mois": "month",
    r"années?|(?<=\d )ans?": "year", "heures?": "hours", "mn": "minutes", "le|la|de|du|au|ce": "",
}  # fmt: skip

AROUND_PLACES = ("^(?:(?:fuseau(?: horaire)?|heure)(?: locale)? )?(?:d[eu] |des |d')?", "^l(?:[ea] |es |')")
PLACES = {
    "France": "française, France métropolitaine, métropole", "Belgium": "belge", "Netherlands": "Hollande",
    "England": "Angleterre", "Scotland": "Écosse", "Wales": "Pays de Galles", "Quebec": "Québec",
    "California": "Californie", "Florida": "Floride", "Louisiana": "Louisiane",
    "British Columbia": "Colombie-Britannique", "New Brunswick": "Nouveau-Brunswick",
    "Nova Scotia": "Nouvelle-Écosse", "Geneva": "Genève", "Basel": "Bâle", "Bern": "Berne", "Gent": "Gand",
    "Brugge": "Bruges", "Antwerp": "Anvers", "Barcelona": "Barcelone", "Beijing": "Pékin",
    "Eastern Time": "heure de l’Est", "Pacific Time": "heure du Pacifique",
    "Central European Time": "heure d’Europe centrale, HEC, HNEC, HAEC",
}  # fmt: skip
