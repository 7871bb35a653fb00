"""The -s forms that a no-plurals wheel bars: plural nouns and, as in newspapers, verbs like "reads"."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.engine.lexicon import Lexicon

# Singulars end in these about as often as plurals do (atlas and areas, iris and skis), so the stem decides.
_DOUBTFUL_ENDINGS = ("as", "is", "os", "us", "ics")

_SINGULAR_NOUNS = """
    abatis alias anopheles anus apsis arris ascites atlas basis bathos bias biceps billiards biogas bolus
    bonus bus butterfingers callus caries chamois chaos chassis contretemps corps cosmos crus cutis dais
    diabetes dis ethos finis forceps fracas gallows gas gens genus herpes iris isosceles kudos lazybones
    lens locus lotus magus mantis manus marquis means measles metis miniseries molasses mumps news nexus
    opus pathos patois penis pubis pus quadriceps rabies rebus rickets scabies schnapps series sinus species
    subspecies summons talus thermos torus triceps triceratops virus yikes
"""
_FIELDS_OF_STUDY = """
    acoustics acrobatics aerobatics aerobics aerodynamics aeronautics astronautics astrophysics athletics
    avionics ballistics bionics biophysics calisthenics civics cryogenics cybernetics dietetics economics
    electrodynamics electronics ergonomics ethics eugenics forensics genetics geophysics geopolitics
    geriatrics gymnastics hydraulics hydroponics kinematics kinetics linguistics logistics macroeconomics
    mathematics maths metaphysics microeconomics numismatics obstetrics optics orthodontics orthopedics
    paediatrics pediatrics phonetics phonics physics politics robotics semantics semiotics tectonics
    thermodynamics
"""
_NOT_NOUNS_OR_VERBS = """
    adios afterwards alas always amidships anyways as backwards besides betimes bonkers crossways downstairs
    downwards eastwards edgeways endways gratis has heavenwards hereabouts hers his homewards indoors
    inwards is its landwards leftwards lengthways minus northwards nowadays oftentimes onwards oops ours
    ourselves outdoors outwards overseas perhaps plainclothes plus rearwards rightwards sans seawards
    sideways skywards sometimes southwards theirs themselves thereabouts this thus towards unawares upstairs
    upwards us versus was westwards whereabouts whereas whoops yes yours yourselves zounds
"""
_NOT_PLURAL = frozenset(f"{_SINGULAR_NOUNS}{_FIELDS_OF_STUDY}{_NOT_NOUNS_OR_VERBS}".split())


def is_plural(word: str, lexicon: "Lexicon") -> bool:
    """Whether a word is an -s form, like cats, boxes, cities and reads, but not dress, news or always."""
    if not word.endswith("s") or word.endswith("ss") or len(word) < 3 or word in _NOT_PLURAL:
        return False
    if word.endswith(_DOUBTFUL_ENDINGS):
        return word[:-1] in lexicon.stems
    return True
