import random
import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from importlib import import_module
from zoneinfo import ZoneInfo

import pytest

from bot.engine import fold
from bot.errors import InputError
from bot.languages import LANGUAGES
from bot.translation import SOURCE, date_text, speaking
from bot.when.dates import begins_to_name, parse_date, parse_time
from bot.when.moments import parse_daily_time, parse_moment, says_weekly
from bot.when.places import clock_of, place_key, places_named
from bot.when.zones import parse_zone, zone_choices, zone_info, zone_text

OTHERS = sorted(LANGUAGES.keys() - {SOURCE})
FRIDAY = date(2026, 12, 25)
WEDNESDAY_AFTERNOON = datetime(2027, 3, 10, 15, 0, tzinfo=ZoneInfo("Europe/Paris"))


@pytest.fixture(autouse=True)
def _messages_in_english(monkeypatch):
    """Lets the causes below be matched, however they are translated."""
    translation = import_module("bot.translation")
    english = translation.catalog(SOURCE)
    monkeypatch.setattr(translation, "catalog", lambda _code: english)


def table(text):
    """Cases from lines like "es | expected | one form; another"."""
    rows = [line.strip().split(" | ") for line in text.strip().splitlines()]
    return pytest.mark.parametrize(
        ("codes", "expected", "forms"),
        [(OTHERS if code == "**" else [code], expected, forms.split("; ")) for code, expected, forms in rows],
        ids=[f"{code} {expected}" for code, expected, _ in rows],
    )


def check(read, codes, expected, forms):
    """Each form gives what is expected, or after "!" an error with that cause, however it is typed."""
    wrong = {}
    for code in codes:
        for form in (*forms, *map(str.upper, forms), *(fold(each).replace("'", "’") for each in forms)):
            try:
                with speaking(code):
                    result = str(read(form))
            except InputError as error:
                result = expected if expected[0] == "!" and expected[1:] in str(error) else str(error)
            if result != expected:
                wrong[code, fold(form)] = result
    assert not wrong


def moment(typed):
    return f"{parse_moment(typed, WEDNESDAY_AFTERNOON):%m-%d %H:%M}" + " weekly" * says_weekly(typed)


def zone(typed):
    return zone_info(parse_zone(typed)).key


@table("""
    es | 08:00 | a las 8; 8h; las ocho en punto; 8 de la mañana; 8 a. m.; 8 hs; a las 8:00 horas
    es | 20:00 | 8 de la tarde; a las ocho de la noche; 20 h; 20hrs; a las 20.00; a las 8 p. m.
    es | 09:30 | 9 y media; a las nueve y treinta; a las 9 30; 9.30 de la mañana
    es | 19:45 | 8 menos cuarto de la tarde; un cuarto para las ocho de la noche; 19 y cuarenta y cinco
    es | 12:00 | mediodía; al mediodía; 12 del mediodía; a las doce de la mañana; 12 de la tarde
    es | 12:35 | la una menos veinticinco
    es | 13:00 | a la una de la tarde; 1 del mediodía
    es | 00:00 | medianoche; a media noche; 12 de la noche; 12 de la madrugada; 24h
    es | 02:00 | 2 de la madrugada; 2 de la noche
    fr | 08:00 | 8h; à 8 h; huit heures; 8h du matin; 8h00; 8h pile
    fr | 20:00 | 20 h; 8 heures du soir; vingt heures; vers 20h
    fr | 20:30 | 20h30; 20 h 30; 20 heures 30; huit heures et demie du soir; vingt heures trente
    fr | 18:45 | sept heures moins le quart du soir; dix-huit heures quarante-cinq
    fr | 15:05 | 3h05 de l'après-midi; quinze heures cinq
    fr | 12:00 | midi; à midi
    fr | 12:30 | midi et demi; midi trente
    fr | 00:00 | minuit; 0h
    fr | 23:50 | minuit moins dix
    de | 20:00 | 20 Uhr; 20Uhr; um 20; 8 Uhr abends; abends um acht; um 8 am Abend; 20:00 Uhr
    de | 20:30 | 20.30 Uhr; 20 Uhr 30; halb neun abends; 20,30 Uhr; zwanzig Uhr dreißig
    de | 07:30 | halb acht; um halb 8; morgens um halb acht; 7.30 Uhr früh; halb 8 am Morgen
    de | 07:45 | Viertel vor acht; dreiviertel acht
    de | 07:25 | fünf vor halb acht; fuenf vor halb 8; 25 Minuten nach 7
    de | 12:30 | halb eins; halb eins mittags
    de | 00:30 | halb eins nachts; 0.30 Uhr
    de | 00:00 | Mitternacht; 24 Uhr; 12 Uhr nachts
    de | 12:00 | mittags; 12 Uhr mittags
    ** | 09:00 | 9; 9am; 9 AM; 9 a.m.; 09.00; 0900; 09:00:00; 9 o'clock; 9a
    ** | 21:30 | 21:30; 9:30 PM; 9.30pm; 2130; 21h30; 930p
    es | !no hour 25 | a las 25; 25h
    fr | !no minute 75 | 20h75
    de | !can't be AM | 20 Uhr morgens
    de | !can't read | morgen; bald; halb
""")
def test_times(codes, expected, forms):
    check(lambda typed: f"{parse_time(typed):%H:%M}", codes, expected, forms)


@table("""
    es | 0 | hoy; esta mañana
    es | 1 | ayer; anoche; ayer por la tarde; hace un día; el de ayer; 24/12/26
    es | 2 | anteayer; antier; antes de ayer; hace 2 días; hace un par de días; dos días atrás; anteanoche
    es | 3 | mar; martes; mar.; el martes pasado; mar 22 dic; mar, 22/12
    es | 4 | el lunes pasado; el pasado lunes; lun; el lunes de esta semana; el día 21 de diciembre
    es | 4 | el lunes 21
    es | 11 | el lunes de la semana pasada; hace dos lunes; el lunes antepasado; hace una semana y 4 días
    es | 297 | 3 de marzo de 2026; 3 mar; mar, 3 mar 2026; 3-mar; tres de marzo; 3 de marzo del 2026
    es | 146 | 1 ago; 1º de agosto; primero de agosto; 1ro de ago.
    fr | 0 | aujourd'hui; ce matin
    fr | 1 | hier; hier soir; la nuit dernière
    fr | 2 | avant-hier; avant hier soir; il y a deux jours; y a 2j
    fr | 3 | mar; mar.; mardi dernier
    fr | 7 | il y a sept jours; il y a une semaine; vendredi passé
    fr | 11 | lundi de la semaine dernière; l'avant-dernier lundi
    fr | 299 | 1er mars; le premier mars 2026; 1 mar; dim. 1 mars; 01/03; 1 mars 26
    fr | 109 | 7 sept.; sept septembre; le 7 sept 2026; Sept 7
    fr | 365 | il y a un an
    de | 0 | heute; heute Morgen
    de | 1 | gestern; gestern Abend; gestern Morgen; letzte Nacht
    de | 2 | vorgestern; vor 2 Tagen; vor zwei Tagen
    de | 4 | letzten Montag; am Montag; Mo; Mo.; vergangenen Montag; Montagabend
    de | 6 | Sonnabend
    de | 8 | gestern vor einer Woche
    de | 11 | letzte Woche Montag; Montag letzter Woche; vorletzten Montag
    de | 297 | 3. März; 3. Maerz; 3.3.2026; 3.3.; 03.03.26; Dienstag, den 3. März; am 3. Mär
    ** | 266 | 3/4; 3.4.; 3-4-2026; 2026-04-03; April 3; 3rd of April
    ** | 297 | Mar 3, 2026; Tue, Mar 3; March 3; 3 Mar
    ** | 1 | yesterday's; 12/24; Thu, Dec 24, 2026; a day ago; last night
    ** | 2 | 2 days ago; 2d ago; -2d; a couple of days ago; the day before yesterday
    ** | 11 | two Mondays ago; last week's Monday; the Monday before last
    ** | 30 | a month ago; 1 mo ago
    es | !month or weekday | mar 3
    fr | !month or weekday | mar 3; 3 jui
    es | !several days | la semana pasada; hace unos días; el otro día
    fr | !several days | la semaine dernière; il y a quelques jours; l'an dernier
    de | !several days | letzte Woche; vor ein paar Tagen
    es | !can't read | mañana; pasado mañana; el próximo lunes; el lunes que viene
    fr | !can't read | demain; lundi prochain; la veille du 3 mars
    de | !can't read | morgen; übermorgen; nächsten Montag
    ** | !no such date | 30/2; 31.13.2026
""")
def test_days_ago(codes, expected, forms):
    check(lambda typed: (FRIDAY - parse_date(typed, FRIDAY)).days, codes, expected, forms)


@table("""
    es | 03-12 20:00 | viernes 20:00; el viernes a las 8 de la tarde; vie 20h; pasado mañana a las 20
    es | 03-11 08:00 | mañana a las 8; 8 de la mañana; mañana por la mañana a las 8; a las 8 de mañana
    es | 03-19 20:00 | el viernes 19 a las 20:00
    es | 03-10 21:00 | esta noche a las 9; hoy a las 21; hoy 9 pm
    es | 03-11 01:00 | esta noche a la una
    es | 03-16 20:00 | mar 20:00; mar a las 20; mar, 16 mar, 20:00; 16 mar 20h; 20:00 mar; 16/3 20:00
    es | 03-17 20:00 | el próximo miércoles a las 20; el miércoles que viene 20h; este próximo mié 20h
    es | 03-13 00:00 | el viernes a medianoche; viernes a las 12 de la noche
    es | 03-10 16:30 | en hora y media; dentro de 90 minutos; en una hora y media; en 1h30
    es | 03-10 15:30 | en media hora; en 30 min
    es | 03-13 20:00 weekly | todos los sábados a las 20; los sábados 20:00; cada sábado 20h
    fr | 03-12 20:00 | vendredi 20h; ven. à 20 h; vendredi soir 8h; après-demain 20h; 20h le 12 mars
    fr | 03-12 20:00 | 20h 12 mars; ce vendredi à 20h; le 12/03 à 20h
    fr | 04-02 20:00 | vendredi 2 à 20h
    fr | 03-11 21:00 | demain soir 21h; demain soir à 9h; demain 21h00
    fr | 03-11 12:00 | demain midi; demain à midi
    fr | 03-10 17:00 | dans 2 heures; dans 2h; d'ici deux heures; cet après-midi à 5h; ce soir 5h
    fr | 03-10 15:15 | dans un quart d'heure
    fr | 03-17 20:00 | mercredi prochain à 20h
    fr | 03-12 20:00 weekly | tous les vendredis à 20h; chaque vendredi 20h
    de | 03-12 20:00 | Freitag 20 Uhr; Fr. 20:00; Freitagabend um 8; 20:00 am Freitag; übermorgen 20 Uhr
    de | 03-12 20:00 | 12.3. 20 Uhr; am 12.03.2027 um 20.00 Uhr; 20 Uhr 12. März; Fr., 12. März, 20:00
    de | 03-11 08:00 | morgen 8 Uhr; 8 Uhr morgens; morgen früh um acht; morgen früh 8; Donnerstag Morgen um 8
    de | 03-19 20:00 | Freitag, den 19. um 20 Uhr
    de | 03-10 19:30 | heute Abend um halb acht
    de | 03-10 15:30 | in einer halben Stunde; in 30 Minuten; in 30 Min.
    de | 03-17 20:00 | nächsten Mittwoch 20 Uhr
    de | 03-12 20:00 weekly | jeden Freitag um 20 Uhr; freitags 20 Uhr; immer freitags abends um 8
    ** | 04-03 20:00 | 3/4 20:00; 2027-04-03T20:00; April 3rd at 8 pm; 8pm, the 3rd of April 2027; April 3 20
    ** | 03-10 20:00 | 8pm; 20; 20.00; tonight 8; tonight at 8:00; this evening at 8; today at 8 p.m.
    ** | 03-12 08:00 | 8 am Friday; Friday at 8am
    ** | 03-12 20:30 | 8:30 pm on Friday; friday night 8:30; next Fri, 20h30
    ** | 03-10 16:00 | in an hour; in 60 minutes
    es | !morning or the evening | viernes 8
    es | !can't find a time | mañana; el 3 de abril; 3 de abril de 2027; mañana por la noche
    de | !can't find a time | morgen; morgens; 3.4.2027
    fr | !samedi | vendredi 3 avril 20h; vendredi 13 à 20h
    fr | !time zone | vendredi 20h heure de Paris
""")
def test_moments(codes, expected, forms):
    check(moment, codes, expected, forms)


@table("""
    es | 20:00 | todos los días a las 8 de la tarde; cada noche a las 8; esta noche a las 8
    es | 08:00 | a las 8; cada mañana a las 8; 8 por la mañana
    es | 20:00 Europe/Madrid | 20:00 hora de Madrid; a las 20 hora española; Madrid, 20h; 20h Dos Hermanas
    es | 20:00 America/La_Paz | a las 8 de la noche La Paz; 20:00 hora de La Paz
    es | 20:00 America/Santo_Domingo | 20:00 Santo Domingo
    es | 20:00 America/Los_Angeles | 20:00 Los Ángeles; 8pm Las Vegas; 20:00 hora del Pacífico
    fr | 20:30 Europe/Paris | tous les jours à 20h30 heure de Paris; 20h30 Le Mans; 20h30 (Paris)
    de | 07:30 Europe/Berlin | jeden Morgen um halb acht Berliner Zeit; 7:30 MEZ; 7.30 Uhr Frankfurt am Main
    ** | 20:00 America/New_York | 8pm, New York time; every day at 8 in the evening NYC
    ** | !morning or the evening | 8
""")
def test_daily_times(codes, expected, forms):
    def read(typed):
        at, beside = parse_daily_time(typed)
        return f"{at:%H:%M} {beside and zone(beside)}".strip()

    check(read, codes, expected, forms)


@table("""
    es | Europe/London | Londres; Reino Unido; Inglaterra; Londres, Reino Unido
    es | America/New_York | Nueva York; hora del este; Miami, Estados Unidos
    es | America/Mexico_City | Ciudad de México; CDMX; hora de la Ciudad de México
    es | Europe/Madrid | España; hora peninsular; Valencia, España; horario de España
    es | Atlantic/Canary | Canarias; Islas Canarias; hora canaria
    es | America/Havana | La Habana; hora de Cuba
    fr | Europe/Paris | heure de Paris; heure française; la France
    fr | Europe/Zurich | Genève; Suisse; Genève, Suisse
    fr | Europe/Brussels | Bruxelles; Belgique; heure belge
    fr | Europe/Berlin | Allemagne; heure d'Europe centrale
    fr | Asia/Shanghai | Pékin; Chine
    de | Europe/Vienna | Wien; Österreich; Oesterreich; Wiener Zeit
    de | Europe/Berlin | München; Köln; Koeln; Deutschland; MEZ; MESZ; deutsche Zeit; Mitteleuropäische Zeit
    de | Europe/Zurich | Genf; die Schweiz; Schweizer Zeit
    ** | America/Los_Angeles | Seattle; Pacific Time; America/Los_Angeles; Portland, Oregon, United States
    es | !Estados Unidos | Estados Unidos; EE. UU.
    es | !Valencia, España | Valencia
    fr | !Montréal | Montréal, Narnia
    ** | !abbreviation | CST
""")
def test_zones(codes, expected, forms):
    check(zone, codes, expected, forms)


def test_a_zone_is_stored_alike_in_every_language_and_shown_in_each():
    names = {"en": "Germany", "es": "Alemania", "fr": "Allemagne", "de": "Deutschland"}
    for code, name in names.items():
        with speaking(code):
            assert parse_zone(name) == "Germany (Europe/Berlin)"
            assert zone_text(parse_zone(name)) == f"{name} (Europe/Berlin)"
            assert zone_choices(name[:6])[0][0].startswith(name)


def test_english_reads_no_other_language():
    for read, typed in (parse_time, "20 Uhr"), (parse_zone, "Allemagne"), (moment, "demain 20h"):
        with pytest.raises(InputError):
            read(typed)


@pytest.mark.parametrize(
    ("code", "typed"),
    [("es", "ay"), ("es", "24 de dic"), ("fr", "jeu 24 déc"), ("de", "Donn"), ("de", "thu")],
)
def test_a_day_is_suggested_as_it_is_typed(code, typed):
    days = [FRIDAY - timedelta(days=back) for back in range(1, 8)]
    with speaking(code):
        assert [day.day for day in days if begins_to_name(typed, day, FRIDAY)] == [24]


@pytest.mark.parametrize("code", OTHERS)
def test_every_place_that_a_language_names_is_in_the_table(code):
    english_names = import_module(f"bot.languages.{code}.when").PLACES
    for english, names in english_names.items():
        clock = places_named(place_key(english))[0].clock
        with speaking(code):
            for name in names.split(", "):
                assert clock in {place.clock for place in places_named(place_key(name))}, name


@pytest.mark.parametrize("code", OTHERS)
def test_every_date_that_is_shown_reads_back(code):
    rng = random.Random(1)
    skeletons = ("MMMd", "MMMEd", "MMMMd", "MMMMEEEEd", "yMMMd", "yMMMEd", "yMMMMEEEEd", "Md", "MEd", "yMd")
    with speaking(code):
        for _ in range(300):
            days, skeleton = timedelta(days=rng.randint(1, 360)), rng.choice(skeletons)
            style = rng.choice((str, str.upper, fold))
            assert parse_date(style(date_text(FRIDAY - days, skeleton)), FRIDAY) == FRIDAY - days
            at = time(rng.randrange(24), rng.randrange(60))
            coming = datetime.combine(WEDNESDAY_AFTERNOON + days, at, WEDNESDAY_AFTERNOON.tzinfo)
            typed = style(f"{date_text(coming, skeleton)}, {at:%H:%M}")
            assert parse_moment(typed, WEDNESDAY_AFTERNOON) == coming, typed


@pytest.mark.parametrize("code", OTHERS)
def test_every_zone_that_is_suggested_reads_back(code):
    rng = random.Random(1)
    starts = [
        "",
        "hora",
        "heure",
        "nord",
        *(rng.choice("bcdlmnpst") + rng.choice("aeiou") for _ in range(15)),
    ]
    with speaking(code):
        for label, value in (choice for typed in starts for choice in zone_choices(typed)):
            assert len(label) <= 100
            assert parse_zone(zone_text(value)) == parse_zone(value) == value
            assert clock_of(zone(label)) == clock_of(zone(value)), label


@pytest.mark.parametrize("code", OTHERS)
def test_any_jumble_of_words_is_read_or_refused(code):
    rng = random.Random(1)
    words = re.findall(r"[^\W\d]{2,}", " ".join(import_module(f"bot.languages.{code}.when").PHRASES))
    words += ["0", "8", "12", "31", "99", "2027", "20:30", "3/4", "3.4.", "8h", "mar", ","] * 10
    with speaking(code):
        for _ in range(300):
            typed = " ".join(rng.choices(words, k=rng.randint(0, 5)))
            for read in parse_time, parse_daily_time, moment, lambda text: parse_date(text, FRIDAY):
                with suppress(InputError):
                    read(typed)
