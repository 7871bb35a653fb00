"""The words that people chat with in Spanish, folded."""

# One that is an answer stays readable, so the list is no longer than it must be.
SMALL_TALK = """
    adios aha ahh aja ajam alo anda andale aupa ayy bacan bacano bah bien bienvenida bienvenido brb bravo bro
    bruh bua buah buen buena buenas buenisimo bueno buenos bye caramba caray chale chao chaito chau che
    chevere chido ciao cierto claro cool dale ehh ehm enhorabuena epa epale eso exacto felicidades
    felicitaciones genial gracias grax guau guay hala hello hey hijole hmm hola holi holis holita hurra idk
    joder jolin jope listo lmao lol meh mhm mmm nah nel nice noches nop nope ohh ojala okay okey oki okis ole
    omg oops ops orale ostras ouch oye perdon perfecto pfff plis pls porfa porfi porfis pucha pues quiubo
    saludos sep sip sipi sisi sorry tardes thanks thx tqm uff uhh ups upa uuy vale vamos vaya venga wena wenas
    wey wow wtf xdd yay yep yes yupi
"""
STRETCHED = "ah ay eh ey hi ja no oh ok si uf uh uy va xd ya yo"
REMARKS = """
    acuerdo adelante ahi ahora ahorita alguien alla amen amiga amigo amigos animo apenas aqui asi auxilio
    ayuda barbaro basta bastante bingo bonito brutal buenazo calma caracoles carajo casi cerca chicas chicos
    chin como complicado correcto cual cuando cuidado curioso demasiado depende despues diablos dias dificil
    dime dios disculpa disculpen donde dude efectivamente encantada encantado entendido entiendo entonces
    epico error espera esperen estupendo eureka exactamente excelente facil falso fantastico fatal fenomenal
    gente gracioso hecho hombre horrible hostia igual igualmente imposible impresionante increible interesante
    jamas joya justo lastima lindo literal loco luego madre magnifico mal mande maravilloso mierda mira
    momento nada nadie neta ninguna ninguno normal nunca obviamente obvio oiga ojo padre padrisimo pena
    perdona perdone permiso porque posiblemente probablemente probando prueba quien quiza quizas raro rayos
    real seguramente seguro serio siempre socorro suerte super tal tambien tampoco terrible test tio todavia
    todos total tranqui tranquila tranquilo tremendo vamonos verdad voy
"""
SENTENCE_WORDS = """
    aca algo algun alguna ando ante antes aun aunque cada con contigo creo cuanta cuantas cuanto cuantos del
    desde dice dije digo ella ellas ellos encontre entre era eran eres esa esas ese esos esta estaba estais
    estamos estan estas este esto estos estoy falta faltan fue fui habia hace hacer hago han has hasta hay
    hemos hoy las les llevo los mas menos mia mio mis mismo mucha muchas mucho muchos muy nos nosotros nuestra
    nuestro otra otras otro otros para parece pero poco podes por puede pueden puedes puedo que queda quedan
    queres quiere quieres quiero sabe sabes sabia sea segun ser sera sido sin sobre sois solo somos son sos
    soy sus tan tanta tanto tenemos tenes tengo tenia tiene tienen tienes toda todas todo tus una unas uno
    unos usted ustedes vais van vas veo ver ves vez vos vosotros
"""
