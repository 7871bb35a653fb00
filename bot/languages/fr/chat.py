"""The words that people chat with in French, folded. Those of Belgium, Switzerland, Quebec and Africa too."""

# One that is an answer stays readable, so the list is no longer than it must be.
SMALL_TALK = """
    aah adieu ahh aie allez allo arf argh atchoum attends aurevoir bah beh ben beurk bien biensur bienvenue
    bisou bisous biz bjr bof bon bonjour bonne bonsoir bravo bref bsr bye carrement chapeau chouette chut
    ciao cimer compris cool coucou coudonc dac dacc daccord dak derien desole desolee dommage dsl eheh euh
    exact felicitations flute genial gloups grave grr hallo hein helas hello hep heu hey hmm hola hop hourra
    hum jpp lmao lol mdr mdrr merci merde miam mince mmh mouais mouarf mrc nan nice nickel non nope oki okay
    okey okok oklm omg oops osef ouah ouai ouaip ouais ouch oue ouep ouf oufti oui ouille ouin oula oulah
    oups pardon parfait pff pfiou please plop pouah ptdr ptn punaise puree putain rebonjour resalut salam
    salut slt sorry stp super svp tchao thanks thx tiens tiguidou tkt top voila voyons wah wahou wallah waouh
    wesh woah wouah wow wsh wtf xptdr yay yeah yep yes youhou youpi yup zut
"""
REMARKS = """
    absolument aide aidez alors amen apparemment apres assez attend attendez attention aucun aucune
    aussi beau beaucoup bientot bingo bizarre bizarrement bordel calisse certainement certes chaud chelou
    clair clairement combien comment complique content contente correct courage crisse demain deja difficile
    dingue donc drole effectivement encore enfin enorme ensuite entendu esti etrange evidemment exactement
    excellent excuse excusez facile fastoche faux felicitation fini finalement forcement formidable
    franchement gagne gentil heureusement honnetement idem impec impeccable impossible impressionnant
    incroyable interessant jamais joli joue juste lequel logique magnifique maintenant malheureusement
    marrant meme mieux moyen naturellement normal nuit ostie pantoute pareil pareillement parfaitement perdu
    personne peutetre pitie possible pourquoi presque pret prete probablement quand quoi rate regarde relou
    rien seigneur serieusement serieux sinon stop style superbe surement sympa tabarnak tant tantot tard
    tellement terrible test totalement toujours tranquille triste trop trouve vite voici volontiers vrai
    vraiment
"""
SENTENCE_WORDS = """
    aime ait allons aura aurait autre aux avais avait avant avec avez avoir avons bcp cela celle celui
    ces cest cet cette ceux chez chui comme crois dans deja depuis des dire dis dit dois doit dont elle elles
    est etais etait ete etes etre eux faire fais fait faut ici ils jai jsp jsuis les leur leurs lui mais
    manque mes moi moins mon mot mots nos notre nous ont par parce pas pense peu peut peux pis plus pour
    pourtant puis quel quelle quelqu quelque que qui quil quon sais sait sans sera serait ses soit sommes son
    sont sous suis sur tes toi ton tous tout toute toutes tres une vais vas veut veux vient vois vos votre
    vous
"""
