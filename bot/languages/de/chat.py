"""The words that people chat with in Germany, Austria and Switzerland, folded."""

# One that is an answer stays readable, so the list is no longer than it must be.
SMALL_TALK = """
    aah ach achja achso ade adieu adios aha ahh ahoi alda alder alla argh aua autsch baba bitte bitteschön
    boah bravo brb bro bruh btw bussi bye bäh ciao cool dank danke dankeschön digga digger diggi doch echt
    egal eieiei geil gell genau gern gerne glückwunsch gratuliere gratz gruss grüessech grüezi grüsse gude gut
    gähn hach hallihallo hallo hallöchen hello herrje hey heya hiho hmm hoi holla hoppla huch huhu hui hurra
    häh idk igitt jaa jaja jap jau jawohl jawoll jein jep joa joah jop juchhu juhu jup jupp klar klaro klasse
    krass lmao lol mahlzeit manno menno merci mhm mist moin moinmoin moinsen morgen nabend nacht naja nanu nee
    nein nice nix nope oha ohh ohje oje okay oke okey okidoki omg ooh oops pardon pfui prima prost psst puh
    richtig rofl sali salü schade scheisse servas servus shit sorry sry stimmt super supi tach tada thanks thx
    tja toll top tschau tschö tschüs tschüss tschüssi uff ups uups verdammt wow wtf yay yeah yep yes äh ähh
    ähm öhm
"""
REMARKS = """
    abend aber absolut achtung allerdings also alter anscheinend auch bald beide bestimmt bingo bisschen blöd
    dito doof eben ebenfalls ebenso ehrlich eigentlich einfach endlich erledigt ernsthaft eventuell exakt
    falsch fast fein fertig freilich geht genial geschafft gleich gleichfalls grossartig hammer heftig
    herrlich heute hier hilfe hoffentlich immer immerhin interessant irre jetzt keine knapp komisch korrekt
    leicht leider leiwand leute logisch logo lustig läuft mega mensch moment möglich natürlich nett nicht
    nichts niemals nochmal oida passt peinlich perfekt quatsch respekt schon schwer schwierig schön seltsam
    seufz sicher sowieso spitze später stark stopp tatsächlich test trotzdem unglaublich unmöglich verstanden
    verstehe vielleicht wahnsinn wahr wahrscheinlich warte warum weiter wieder wieso willkommen wirklich
    witzig wunderbar ähnlich übel
"""
SENTENCE_WORDS = """
    alle alles als am an auf aus bei beim bin bis bist da dabei dann darf das dass dein deine dem den denke
    denn der des dich die dies diese dieser dieses dir dort du ein eine einem einen einer eines er erst es
    etwas euch euer fehlen fehlt finde für ganz gar gehts gerade gibt gibts grad gute guten hab habe haben
    habs habt halt hast hat hatte hätte ich ihm ihn ihnen ihr ihre im in ins ist kann kannst kein keinen
    können mag mal man mehr mein meine mich mir mit muss nach nen nie noch nun nur ob oder ohne sehr seid sein
    seine seit sich sie sind soll sonst um und uns unser viel vom von vor wann war waren was weil weiss wenn
    wer werde werden wie will wir wird wo wohl wäre würde zu zum zur über
"""
