"""The -s forms that a no-plurals wheel bars: plural nouns and, as in newspapers, verbs like "reads"."""

from collections.abc import Container

# Singulars end in these about as often as plurals do (atlas and areas, iris and skis), so the stem decides.
_DOUBTFUL_ENDINGS = ("as", "is", "os", "us", "ics")

_SINGULAR_NOUNS = """
    abatis alias anopheles anus apsis arris ascites atlas basis bathos bias biceps billiards bolus
    bonus bus callus caries chamois chaos chassis contretemps corps cosmos crus cutis dais diabetes dis ethos
    finis forceps fracas gallows gas genus gens herpes iris isosceles kudos lens locus lotus magus
    manus mantis marquis means measles metis molasses mumps news miniseries nexus opus pathos patois penis
    pubis pus quadriceps rabies rebus rickets scabies schnapps series sinus species subspecies summons
    talus thermos torus triceps triceratops virus yikes biogas butterfingers lazybones
"""
_FIELDS_OF_STUDY = """
    acoustics aerobics aerodynamics aeronautics aerobatics acrobatics astronautics athletics avionics
    ballistics bionics calisthenics civics cryogenics cybernetics dietetics economics electrodynamics
    electronics ergonomics ethics eugenics forensics genetics geriatrics gymnastics hydraulics hydroponics
    kinematics kinetics linguistics logistics macroeconomics mathematics maths metaphysics microeconomics
    numismatics obstetrics optics orthodontics orthopedics paediatrics pediatrics phonetics phonics physics
    politics robotics semantics semiotics tectonics thermodynamics astrophysics biophysics geophysics
    geopolitics
"""
_NOT_NOUNS_OR_VERBS = """
    adios afterwards alas always amidships anyways as backwards besides betimes bonkers crossways downstairs
    downwards eastwards edgeways endways gratis has heavenwards hers his homewards indoors inwards is its
    landwards leftwards lengthways minus northwards nowadays oftentimes onwards oops ours ourselves outdoors
    outwards overseas perhaps plus rearwards rightwards sans seawards sideways skywards sometimes southwards
    theirs themselves this thus towards unawares upstairs upwards us versus was westwards whereas whoops yes
    yours yourselves zounds
"""
_NOT_PLURAL = frozenset(f"{_SINGULAR_NOUNS}{_FIELDS_OF_STUDY}{_NOT_NOUNS_OR_VERBS}".split())


def is_plural(word: str, lexicon: Container[str]) -> bool:
    """Whether a word is an -s form, like cats, boxes, cities and reads, but not dress, news or always."""
    if not word.endswith("s") or word.endswith("ss") or len(word) < 3 or word in _NOT_PLURAL:
        return False
    if word.endswith(_DOUBTFUL_ENDINGS):
        return word[:-1] in getattr(lexicon, "stems", lexicon)
    return True
