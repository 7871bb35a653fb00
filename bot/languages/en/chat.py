"""The words that people chat with in English."""

# One that is an answer stays readable, so the list is no longer than it must be.
SMALL_TALK = """
    aah ack adios agree agreed aha ahh ahoy aight aloha alright alrighty amazing arg argh awesome aww aye bah
    bbl blah bleh bonjour bravo brb bro bruh btw bye cheerio cheers ciao congrats cool coolio crap cute cya
    dammit damn dang danke dayum derp doh done drat dude duh dunno eek ello erm err eww fine gah geez golly
    good goodbye goodmorning goodnight gosh gotcha gracias gratz great greetings grr hah hallo heck heh hello
    helo here hey heya hiya hmm hmph hola hooray howdy hrm huh hullo hurrah hurray huzzah idk imo indeed jeez
    kewl later laters lmao lmfao lol lolz maybe meh merci mhm moin mornin morning nah neat nice night nite
    noice nope nvm ohh okay okey okie omfg omg oof ooh oops oopsy ouch pfft phew please pls plz really right
    rip rofl salut same sheesh shit sigh smh sorry sry sup sure sweet tada tbh thank thanks thankyou thanx
    that there this thnx thx tnx true ttyl ugh uhh uhm umm wait welcome well welp what whee whew whoa whoop
    whoopee whoops woah woo woohoo woops woot wow wowie wtf yah yahoo yall yay yea yeah yeap yeet yep yes
    yikes yippee yum yup
"""
REMARKS = """
    absolutely actually affirmative afternoon again ahem alas almost already always amen anybody anyone
    anytime anyway anyways apparently back beautiful bingo blast blimey boom both brilliant brutal bummer bump
    certainly checking clear clever close correct crud curious definitely depends ditto doubtful easy enjoy
    epic eureka evening everybody everyone exactly excellent fair false fantastic finally folks fuck funny
    gone gotta guys hard help honestly hopefully impossible impressive incredible interesting kinda kudos lame
    legend likewise literally lovely lucky mate meow moment nada naturally nearly negative neither never
    nevermind nifty nighty none noted nothing obviously oopsie pardon peace perfect perhaps phooey ping
    possibly precisely probably rats ready roger rude sadly seriously shoot shucks solid someone sometimes
    soon splendid still stop strange stuck super terrific test testing thinking though tired totally tough
    tricky typo understood unfortunately unlikely unreal very voila weird whatever wicked wild wonderful works
    wrong yummy
"""
SENTENCE_WORDS = """
    about aint all and any are arent been but can cant could did didnt does doesnt dont for from get going
    gonna got had has have her him his how isnt its ive just know lemme let like lot man may mean mine more
    much need new nor not now off one only our out see she should than thats the their them then they
    think too try wanna want was way were whats when where which who why will with wont would yet you
    your youre
"""
