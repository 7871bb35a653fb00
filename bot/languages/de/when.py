"""How times, dates and places are typed in German. bot/when/vocabulary.py says what each table is."""

_UNITS = "ein zwei drei vier fünf sechs sieben acht neun"
_TEENS = "zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn"
_TENS = {"zwanzig": 20, "dreißig": 30, "vierzig": 40, "fünfzig": 50}
_PART = "(?:früh|morgen|vormittag|mittag|nachmittag|abend|nacht)"

NUMBERS = {name: n for n, name in enumerate(f"{_UNITS} {_TEENS}".split(), 1)} | _TENS
NUMBERS |= {f"{unit}und{ten}": n + NUMBERS[unit] for ten, n in _TENS.items() for unit in _UNITS.split()}
NUMBERS |= dict.fromkeys(("eins", "eine", "einer", "einem", "einen", "erster", "ersten"), 1)

PHRASES = {
    "sonnabend(s?)": r"samstag\1", "jänner": "january", f"([a-z]+tag|mittwoch)({_PART}s?)": r"\1 \2",
    r"(?<!\d)(?<!\d )am(?! morgen)|am(?= \d+\.| [a-z]+tag| mittwoch| abend)": "",
    "(?:1 )?halben? stunde": "30 minutes", "(?:1 )?viertel ?stunde": "15 minutes",
    "(?:anderthalb|eineinhalb) stunden": "90 minutes", "minuten?": "minutes", "stunden?|std": "hours",
    "dreiviertel|3 viertel": "15 to", "viertel(?= vor| nach)": "15", "viertel": "45 to", "halb": "30 to",
    r"(\d\d?)(?: minutes)? vor(?= \d)": r"\1 to", r"(\d\d?)(?: minutes)? nach(?= \d)": r"\1 past",
    "(?:so )?(?:um|gegen)|ab|punkt": "at", "uhr": "o'clock", "und": "and",
    "(heute|gestern|morgen|jeden|[a-z]+tag|mittwoch) morgen": r"\1 morning",
    "am morgen|morgens|(?:in der )?frühe?|vormittags?": "morning", "mittags?": "noon",
    "nachmittags?": "afternoon", "abends?": "evening", "(?:in der )?nachts?": "night",
    "mitternachts?": "midnight", "heute?": "today", "morgen": "tomorrow", "übermorgen": "overmorrow",
    "gestern": "yesterday", "vorgestern": "day before yesterday", "vorvorgestern": "2 days before yesterday",
    "(.* )?vor (.+)": r"\2 back \1", "(?:1 )?paar|einigen|mehreren|neulich": "few",
    "vorletzte[nmrs]? ([a-z]+)": r"\1 before last", "(?:letzt|vergangen|vorig)e[nmrs]?": "last",
    "übernächste[nmrs]?|nach": "after", "(?:nächst|kommend)e[nmrs]?": "next", "diese[nmrs]?": "this",
    "jede[nr]?": "every", "täglich": "daily", "tag(?:en?)?": "day", "wochen?": "week",
    "monat(?:en?)?": "month", "jahr(?:en?)?": "year", "de[nmr]|die|vom|von|immer": "",
}  # fmt: skip

AROUND_PLACES = (r"^(?:zeitzone|in) | (?:orts)?zeit$", r"^(?:die|der) |er$")
PLACES = {
    "Germany": "deutsch, deutsche, BRD", "Austria": "österreichisch, österreichische",
    "Scotland": "Schottland", "California": "Kalifornien", "Geneva": "Genf", "Liège": "Lüttich",
    "Munich": "München, Bayern, Münchner", "Nuremberg": "Nürnberg", "Milan": "Mailand", "Beijing": "Peking",
    "Bolzano": "Bozen, Südtirol", "Zürich": "Zürich, Zürcher", "Palma": "Palma, Mallorca",
    "Central European Time": "Mitteleuropäische Zeit, MEZ, MESZ",
}  # fmt: skip
