"""The -s forms that a no-plurals wheel bars: plural nouns and, as in newspapers, verbs like "reads"."""

from collections.abc import Container

# Singulars end in these about as often as plurals do (atlas and areas, iris and skis), so the stem decides.
_DOUBTFUL_ENDINGS = ("as", "is", "os", "us", "ics")

_SINGULAR_NOUNS = """
    abatis abducens achimenes aedes alias anableps anopheles anus apres apsis arris ascites atlas avens basis
    bathos bias biceps billiards biogas boerewors bolus bonus bossyboots bus butterfingers cacoethes callus
    calvados calvities canities caries cerastes chamois chaos chassis colluvies concours contretemps corps
    cosmos crus cutis cyclops dais definiens devops diabetes dis docuseries duxelles ecospecies entremets
    ethos facies finis forceps fracas gallows gas gens genus glanders glans goldilocks gramps gravlaks
    greedyguts hendiadys hercules herpes hornfels hydrops ichthys impatiens ingluvies iris isoetes isosceles
    jackanapes juggins kudos labrys lazybones lens lithops litotes locus lotus lues magus mantis manus marquis
    means measles megalops metis miniseries molasses muggins mumps news nexus nyctalops opus pathos patois
    penis phragmites pubis pus quadrans quadriceps rabies rebus revers rickets ringhals rinkhals sawbones
    scabies schnapps schnaps series shambles siemens sinus slyboots sobersides species stachys stapes
    subseries subspecies summons tabes tagetes talus thermos torus triceps triceratops triens tsimmes turps
    tzimmes virus worryguts yikes
"""
_FIELDS_OF_STUDY = """
    acoustics acrobatics aerobatics aerobics aerodynamics aeronautics analytics astronautics astrophysics
    athletics avionics ballistics biomechanics bionics biophysics calisthenics callisthenics civics cryogenics
    cybernetics dietetics economics electrodynamics electronics ergonomics ethics eugenics forensics genetics
    geophysics geopolitics geriatrics gymnastics hydraulics hydrodynamics hydroponics informatics kinematics
    kinetics linguistics logistics macroeconomics mathematics maths metaphysics microeconomics numismatics
    obstetrics optics orthodontics orthopaedics orthopedics paediatrics pediatrics phonetics phonics physics
    politics robotics semantics semiotics tectonics thermodynamics
"""
_NOT_NOUNS_OR_VERBS = """
    adios adorbs afterhours alas always amazeballs amidships antiherpes antirabies anyways anywheres as
    bejabbers belowdecks belowstairs bendways besides betimes bonkers breadthways congrats cornerways cripes
    crossways downstairs edgeways endways flatways frontways gadzooks gracias gratis has hereabouts hers his
    hors indoors is its jeepers leastways lengthways longways meseems methinks minus nowadays noways nowheres
    odzooks oftentimes ofttimes oops ours ourselves outdoors overseas perhaps plainclothes plus preggers sans
    sapiens sideways slantways sometimes someways somewheres starkers straightways theirs themselves
    thenabouts thereabouts this thus trans unawares upstairs us versus was whereabouts whereas whoops
    widthways yes yipes yoicks yours yourselves zooks zounds
"""
_NOT_PLURAL = frozenset(f"{_SINGULAR_NOUNS}{_FIELDS_OF_STUDY}{_NOT_NOUNS_OR_VERBS}".split())
# Any other word in -wards is an adverb, such as towards.
_WARD_NOUNS_AND_VERBS = """
    award bearward carryforward coward forward greensward hayward reward steward sward ward woodward
"""


def is_plural(word: str, words: Container[str]) -> bool:
    """Whether a word is an -s form, like cats, boxes, cities and reads, but not dress, news or always."""
    if not word.endswith("s") or word.endswith("ss") or len(word) < 3 or word in _NOT_PLURAL:
        return False
    if word.endswith("wards"):
        return word[:-1] in _WARD_NOUNS_AND_VERBS.split()
    if word.endswith(_DOUBTFUL_ENDINGS):
        return word[:-1] in words
    return True
