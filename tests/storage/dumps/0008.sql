BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE assists (
	round_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (round_id, user_id), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
CREATE TABLE badges (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	badge TEXT NOT NULL, 
	told BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (guild_id, user_id, badge), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
CREATE TABLE boards (
	round_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	placed_at BIGINT NOT NULL, 
	message_id BIGINT, 
	posted BOOLEAN NOT NULL, 
	shown_version INTEGER NOT NULL, 
	extra_posts INTEGER NOT NULL, 
	final BOOLEAN NOT NULL, 
	read_through BIGINT NOT NULL, 
	PRIMARY KEY (round_id), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "boards" VALUES(1,5,1801440000000,1152921504606846977,1,0,0,0,1152921504606846981);
INSERT INTO "boards" VALUES(2,5,1801440000000,1152921504606846979,1,0,0,0,1152921504606846991);
INSERT INTO "boards" VALUES(3,5,1801526400000,1152921504606846983,1,0,0,0,1152921504606846985);
INSERT INTO "boards" VALUES(4,5,1801612800000,1152921504606846987,1,0,0,0,1152921504606846989);
INSERT INTO "boards" VALUES(5,5,1801526400000,1152921504606846993,1,0,0,0,1152921504606846995);
INSERT INTO "boards" VALUES(6,5,1801612800000,1152921504606846997,1,0,0,0,1152921504606846999);
INSERT INTO "boards" VALUES(7,5,1801612800000,1152921504606847001,1,0,0,0,1152921504606847002);
INSERT INTO "boards" VALUES(8,50,1801612925000,NULL,0,0,0,1,288230376151711748);
INSERT INTO "boards" VALUES(10,5,1801699200000,NULL,0,0,0,0,0);
CREATE TABLE clues (
	round_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	PRIMARY KEY (round_id, user_id, word), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
CREATE TABLE companions (
	user_id BIGINT NOT NULL, 
	letters TEXT NOT NULL, 
	hints TEXT NOT NULL, 
	found TEXT NOT NULL, 
	saved_at BIGINT NOT NULL, 
	PRIMARY KEY (user_id)
);
CREATE TABLE erasures (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	keeps_places BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id, user_id, keeps_places)
);
CREATE TABLE finds (
	id INTEGER NOT NULL, 
	round_id BIGINT NOT NULL, 
	team_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	user_id BIGINT, 
	source_id BIGINT, revealed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	CONSTRAINT one_finder UNIQUE (round_id, team_id, word)
);
INSERT INTO "finds" VALUES(1,1,2305843009213693952,'drought',14,101,1152921504606846980,0);
INSERT INTO "finds" VALUES(2,1,2305843009213693952,'door',1,101,1152921504606846980,0);
INSERT INTO "finds" VALUES(3,1,2305843009213693952,'dour',1,102,1152921504606846981,0);
INSERT INTO "finds" VALUES(4,1,2305843009213693952,'drug',1,102,1152921504606846981,0);
INSERT INTO "finds" VALUES(5,3,2305843009213693952,'pollution',16,101,1152921504606846984,0);
INSERT INTO "finds" VALUES(6,3,2305843009213693952,'input',5,101,1152921504606846984,0);
INSERT INTO "finds" VALUES(7,3,2305843009213693952,'intuit',6,NULL,NULL,0);
INSERT INTO "finds" VALUES(8,3,2305843009213693952,'intuition',9,NULL,NULL,0);
INSERT INTO "finds" VALUES(9,4,2305843009213693952,'conductor',16,101,1152921504606846988,0);
INSERT INTO "finds" VALUES(10,4,2305843009213693952,'coconut',7,101,1152921504606846988,0);
INSERT INTO "finds" VALUES(11,4,2305843009213693952,'cocoon',6,102,1152921504606846989,0);
INSERT INTO "finds" VALUES(12,4,2305843009213693952,'concoct',7,102,1152921504606846989,0);
INSERT INTO "finds" VALUES(13,2,101,'complex',14,101,1152921504606846990,0);
INSERT INTO "finds" VALUES(14,2,101,'cell',1,101,1152921504606846990,0);
INSERT INTO "finds" VALUES(15,2,102,'cell',1,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(16,2,102,'cello',5,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(17,2,102,'come',1,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(18,5,101,'forefront',16,101,1152921504606846994,0);
INSERT INTO "finds" VALUES(19,5,101,'effort',6,101,1152921504606846994,0);
INSERT INTO "finds" VALUES(20,5,103,'effort',6,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(21,5,103,'fern',1,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(22,5,103,'footer',6,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(23,6,101,'browbeat',15,101,1152921504606846998,0);
INSERT INTO "finds" VALUES(24,6,101,'arrow',5,101,1152921504606846998,0);
INSERT INTO "finds" VALUES(25,6,102,'arrow',5,102,1152921504606846999,0);
INSERT INTO "finds" VALUES(26,6,102,'aware',5,102,1152921504606846999,0);
INSERT INTO "finds" VALUES(27,6,102,'barrow',6,102,1152921504606846999,0);
INSERT INTO "finds" VALUES(28,7,1152921504606846976,'quincena',15,101,1152921504606847002,0);
INSERT INTO "finds" VALUES(29,8,2305843009213693952,'ally',1,101,288230376151711747,0);
INSERT INTO "finds" VALUES(30,8,2305843009213693952,'many',1,101,288230376151711747,0);
INSERT INTO "finds" VALUES(31,8,2305843009213693952,'yell',1,101,288230376151711747,0);
INSERT INTO "finds" VALUES(32,8,2305843009213693952,'allay',5,102,288230376151711748,0);
INSERT INTO "finds" VALUES(33,9,101,'pollution',16,101,NULL,0);
INSERT INTO "finds" VALUES(34,9,101,'input',5,101,NULL,0);
CREATE TABLE found_words (
	round_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	finders INTEGER NOT NULL, 
	first_finder_id BIGINT, 
	PRIMARY KEY (round_id, word), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "found_words" VALUES(2,'complex',1,101);
INSERT INTO "found_words" VALUES(2,'cell',2,101);
INSERT INTO "found_words" VALUES(2,'cello',1,102);
INSERT INTO "found_words" VALUES(2,'come',1,102);
INSERT INTO "found_words" VALUES(5,'forefront',1,101);
INSERT INTO "found_words" VALUES(5,'effort',2,101);
INSERT INTO "found_words" VALUES(5,'fern',1,103);
INSERT INTO "found_words" VALUES(5,'footer',1,103);
INSERT INTO "found_words" VALUES(6,'browbeat',1,101);
INSERT INTO "found_words" VALUES(6,'arrow',2,101);
INSERT INTO "found_words" VALUES(6,'aware',1,102);
INSERT INTO "found_words" VALUES(6,'barrow',1,102);
CREATE TABLE house_words (
	guild_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	word TEXT NOT NULL, 
	allowed BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id, language, word), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "house_words" VALUES(2305843009213693952,'en','zorp',1);
INSERT INTO "house_words" VALUES(2305843009213693952,'en','darn',0);
INSERT INTO "house_words" VALUES(4611686018427387904,'en','zorp',1);
INSERT INTO "house_words" VALUES(4611686018427387904,'en','darn',0);
INSERT INTO "house_words" VALUES(1152921504606846976,'es','ñoqui',1);
CREATE TABLE installation (
	secret TEXT NOT NULL, 
	PRIMARY KEY (secret)
);
INSERT INTO "installation" VALUES('not-a-secret');
CREATE TABLE link_keys (
	user_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	PRIMARY KEY (user_id)
);
CREATE TABLE link_resets (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	salt TEXT NOT NULL, 
	PRIMARY KEY (user_id, guild_id), 
	FOREIGN KEY(user_id) REFERENCES link_keys (user_id) ON DELETE CASCADE
);
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	needs_thread BOOLEAN DEFAULT 0 NOT NULL, 
	rounds INTEGER NOT NULL, 
	minutes INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	teams BOOLEAN DEFAULT 0 NOT NULL, 
	puzzle TEXT NOT NULL, 
	planned_for DATETIME, 
	is_weekly BOOLEAN DEFAULT 0 NOT NULL, 
	stage TEXT NOT NULL, 
	ending TEXT, 
	number INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	due_at BIGINT, 
	post_at BIGINT, 
	card_channel_id BIGINT, 
	card_message_id BIGINT, 
	card_is_short BOOLEAN, language TEXT, 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES(1,2305843009213693952,50,0,0,1,3,'hive',0,'honeycomb',NULL,0,'over','played',1,4,4,1801613705000,NULL,50,288230376151711749,0,NULL);
INSERT INTO "matches" VALUES(2,2305843009213693952,50,0,0,3,3,'hive',0,'honeycomb','2027-02-05 20:00:00.000000',1,'planned',NULL,0,0,1,1801857000000,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE period_results (
	guild_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	division INTEGER DEFAULT '0' NOT NULL, 
	score INTEGER DEFAULT '0' NOT NULL, 
	above_par INTEGER DEFAULT '0' NOT NULL, 
	points INTEGER DEFAULT '0' NOT NULL, 
	pangrams INTEGER DEFAULT '0' NOT NULL, 
	clues INTEGER DEFAULT '0' NOT NULL, 
	bonus_words INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (guild_id, period, user_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "period_results" VALUES(2305843009213693952,'week 2027-02-01',101,0,500248,0,59,3,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'month 2027-02-01',101,0,500248,0,59,3,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'week 2027-02-01',102,0,115569,0,15,0,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'month 2027-02-01',102,0,115569,0,15,0,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'week 2027-02-01',-4363647263477640623,0,141891,0,15,0,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'month 2027-02-01',-4363647263477640623,0,141891,0,15,0,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'week 2027-02-01',101,0,660600,0,57,3,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'month 2027-02-01',101,0,660600,0,57,3,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'week 2027-02-01',102,0,227058,0,23,0,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'month 2027-02-01',102,0,227058,0,23,0,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'week 2027-02-01',103,0,170625,0,13,0,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'month 2027-02-01',103,0,170625,0,13,0,0,0);
INSERT INTO "period_results" VALUES(1152921504606846976,'week 2027-02-01',101,0,204545,0,15,1,0,0);
INSERT INTO "period_results" VALUES(1152921504606846976,'month 2027-02-01',101,0,204545,0,15,1,0,0);
CREATE TABLE players (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	words INTEGER NOT NULL, 
	pangrams INTEGER NOT NULL, 
	last_round INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, bonus_words INTEGER DEFAULT '0' NOT NULL, clues INTEGER DEFAULT '0' NOT NULL, badges_through DATE, 
	PRIMARY KEY (guild_id, user_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(2305843009213693952,101,'player 101',59,6,3,3,3,3,0,0,NULL);
INSERT INTO "players" VALUES(2305843009213693952,102,'player 102',15,4,0,3,1,1,0,0,NULL);
INSERT INTO "players" VALUES(4611686018427387904,101,'player 101',57,6,3,3,3,3,0,0,NULL);
INSERT INTO "players" VALUES(4611686018427387904,102,'player 102',23,6,0,3,1,1,0,0,NULL);
INSERT INTO "players" VALUES(4611686018427387904,103,'player 103',13,3,0,2,1,1,0,0,NULL);
INSERT INTO "players" VALUES(1152921504606846976,101,'player 101',15,1,1,1,1,1,0,0,NULL);
CREATE TABLE posts (
	nonce TEXT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	round_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	tried_at BIGINT, 
	claimed_until BIGINT, 
	PRIMARY KEY (nonce), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE, 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	CONSTRAINT one_post_of_a_kind UNIQUE (round_id, kind)
);
INSERT INTO "posts" VALUES('6b69a2b3a9a4fac6aed786c2',4611686018427387904,6,'recap',1801699200000,1801699200000);
INSERT INTO "posts" VALUES('724f3bedb786c37c030da2d5',4611686018427387904,10,'board',1801699200000,1801699200000);
CREATE TABLE puzzles (
	id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	center TEXT NOT NULL, 
	outer_letters TEXT NOT NULL, 
	chosen_by TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	required TEXT NOT NULL, 
	bonus TEXT NOT NULL, language TEXT DEFAULT 'en' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "puzzles" VALUES(1,'honeycomb','r','dghotu','engine',118,'door dour drought drug gourd grog grotto grout guru horror hour hurt odor outdoor outro root rotor rough rout thorough through throughout tort tour trod trot trough trout truth tutor','dogtrot dorr dort dortour droog drouth duro durr goor gooroo gour grot grough grugru gutrot hooroo hotrod odour ordo ortho outroot outtrot rood rort rotgut roto rought routh rudd ruru thoro thro thru toro torot toroth torr trog troth trug turd turgor uhuru urgh','en');
INSERT INTO "puzzles" VALUES(2,'honeycomb','e','clmopx','engine',71,'cell cello come compel complex cope elope emcee excel exec expel expo lope melee meme memo mole mope peel peep people poem pole pope','celom cepe cleome clepe coelom coelome cooee copple ecce ecco elpee empeople epee epopee exome expellee leep leme lemel lemme lexeme lome mell mome oleo olpe opepe pele pellmell pepo ploce pollee pollex pome pomelo pommee pommel pommele pompelo popple','en');
INSERT INTO "puzzles" VALUES(3,'honeycomb','u','ilnopt','engine',111,'input intuit intuition lout lull noun null output pinup pollution pout pull pullout pulp pulpit punt pupil putt tout tuition tulip tutu union unit unlit unpin until unto upon','illupi inulin lilliput litu loup lulu lunt lupin lupulin nonunion noup oilnut optout outplot outpoint outpoll outpull outpupil outtop pilpul pinout pipul piupiu pluton poilu popout popup poulp poult ptui puli pullup pulton pultoon pultun pulu punition punto puton putout putti putto tipup tittup titup tolu toluol toun tutti unition untin uplit uptill uptilt util','en');
INSERT INTO "puzzles" VALUES(4,'honeycomb','c','dnortu','engine',145,'coconut cocoon concoct concord concur condo condor conduct conductor contort contour coot cord cordon corn cotton count court croc croon crouton crud curd curt cutout doctor duct occur uncut','cocco coco codon concoctor conn conodont conto contorno cooccur coocoo corno cornu cornuto corocoro cott cronut croton crout crudo cruor curn curr cutto docu doocot douc duroc nocturn noncon nonconcur nonconductor nondoctor octuor outcount rococo roucou toco torc tronc tucotuco tucutuco unco uncord','en');
INSERT INTO "puzzles" VALUES(5,'wheel','r','effnoort','engine',80,'effort fern footer fore forefront fort forte fret front nerf offer rent retro roof roofer root rote rotor tenor toner tore torn','enroot fetor foetor froe fronter frore frorn noter offeror ofter oner oreo orfe refoot refront reft reroof retorn roer rone roneo roon rooter rore rort roto terf tern tofore torero toro torr torrone tref troffer trone','en');
INSERT INTO "puzzles" VALUES(6,'honeycomb','w','abeort','engine',137,'arrow aware barrow beware borrow borrower bowwow brew brewer brow browbeat retweet rewrote rowboat rower tower twee tweet tweeter ware wart water watt wear wearer were wetter wore wrote','abwatt arew arow arrowroot artwear awarer awee aweto awww barware bawbee bawr betaware bewet bower bowet braw brawer browbeater etwee ewer ower owre rawer reborrow retweeter rewarewa rewear rewet rewore tarrow tattow tawa tawer teaware terawatt tewart towbar towboat trow twae tweer twoer wartwort waterbear waterer watter weeb weer weet weewee wert weta wetware wooer woorara woot wort wowee wroot','en');
INSERT INTO "puzzles" VALUES(7,'honeycomb','c','aeinqu','engine',77,'acequia acne cacique cana cauce cena cien ciencia cine cuenca cuna encia encina inca nuca nunca quince quincena','acacia acaciana acaece acaecen acaecia acaecian acana acece acecen acecina acecinan acecine acecinen acen acenia acequian acequie acequien acucia acucian acucie acucien acuea acuna acunan acune acunen anca anciana anciania anuencia anuncia anuncian anuncie anuncien auca caca cace cacea cacean cacee caceen cacen cacica caciquea caciquean caciquee caciqueen caen caia caian cain caique canaca canacea canana cananea cancan cancana cancanea cancanean cancanee cancaneen cancin cancina cane canea canean caneca canece canecen caneci canecia canecian canee caneen canequi cania canica canicie canina caniqui cannacea canquen caqui cauca caucana cauque cauquen ceca cecea cecean cecee ceceen ceci cecina cecinan cecine cecinen ceina cenan cenca cene cenen ceneque ceni cenia cequi cequia cian cianea ciani cianica cica cicca cina cinacina cinc cinca cinia cinica cinquen cinquena cinquina cuan cuca cucan cucu cueca cuece cuecen cuencana cuica cuin cuina cunan cuncuna cune cunea cunean cunee cuneen cunen cuque cuquea cuquean cuquee cuqueen cuquen cuqui ecua enanca enancan enance enancen encana encanan encane encanece encanecen encaneci encanecia encanecian encanen encauce encaucen encenice encenicen encuna encunan encune encunen ennecia ennecian ennecie ennecien enquicia enquician enquicie enquicien enuncia enuncian enuncie enuncien icen incaica inicia inician inicie inicien inicua naca nace nacen nacencia naci nacia nacian naciancena naciencia nance nancea nancean nancee nanceen necea necean necee neceen necia nequicia niacina nicena quiaca ucencia unce uncen unci uncia uncian unica','es');
INSERT INTO "puzzles" VALUES(8,'honeycomb','y','aelmnt','engine',127,'allay alley ally enemy eyelet lamely lately layman laymen malty manly many meanly meaty melty mentally namely nanny neatly tally tamely tatty teeny yell','alanyl alay allayment allyl amyl amylene anally analyte antenatally atalaya eely elementally elmy etyma eyalet eyen eyne lamellately lammy lanely latently layette leally lealty leanly leany lyam lytta lyttae malmy mamey mammey mammy manty manyata manyatta matey maty maya mayan mealy meany meetly mellay metally myal myna natantly natty nelly nettly netty nyala nyet tallyman tallymen tammy teenty telly tenny tenty tetany tyee tyne tyyn yall yamen yate yealm yean yeet yelm yelt yenta yente yett ylem','en');
INSERT INTO "puzzles" VALUES(9,'wheel','t','aciillop','engine',102,'allot alto atoll atop capitol clot coat colt iota italic lilt optic optical pact patio pilot pita plait plot politic political taco tail talc tall till toil toll topic topical','alit aplitic atoc atopic capot catio cital cito citola clapt clipt coalpit coapt coati coit coital copita ictal lati licit litai lolcat lota loti lotic octa octal otic picot piloti placit plat ploat polt tali tical tipi tola topi','en');
CREATE TABLE ratings (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, user_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(2305843009213693952,101,'player 101',895,3.22636056541747166196e+02,1);
INSERT INTO "ratings" VALUES(2305843009213693952,102,'player 102',1105,3.22636056541747166196e+02,1);
CREATE TABLE refused_words (
	guild_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	word TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, language, word), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "refused_words" VALUES(2305843009213693952,'en','dghortu',1);
INSERT INTO "refused_words" VALUES(2305843009213693952,'en','ilnoptu',1);
INSERT INTO "refused_words" VALUES(2305843009213693952,'en','cdnortu',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'en','celmopx',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'en','effnoorrt',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'en','abeortw',1);
CREATE TABLE reminders (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	at TIME NOT NULL, 
	zone TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	last_day DATE, 
	unheeded INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, user_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "reminders" VALUES(2305843009213693952,102,'20:00:00.000000','UTC',1801684800000,NULL,0);
CREATE TABLE removals (
	message_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	PRIMARY KEY (message_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
CREATE TABLE "results" (
	round_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT, 
	day DATE, 
	points INTEGER NOT NULL, 
	words INTEGER NOT NULL, 
	pangrams INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	best_word TEXT NOT NULL, 
	best_points INTEGER NOT NULL, 
	bonus_words INTEGER DEFAULT '0' NOT NULL, clues INTEGER DEFAULT '0' NOT NULL, share INTEGER DEFAULT '0' NOT NULL, par INTEGER, 
	PRIMARY KEY (round_id, user_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE, 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,101,2305843009213693952,'2027-02-01',15,2,1,3,'drought',14,0,0,127118,NULL);
INSERT INTO "results" VALUES(1,102,2305843009213693952,'2027-02-01',2,2,0,3,'dour',1,0,0,16949,NULL);
INSERT INTO "results" VALUES(3,101,2305843009213693952,'2027-02-02',21,2,1,4,'pollution',16,0,0,198648,NULL);
INSERT INTO "results" VALUES(3,-4363647263477640623,2305843009213693952,'2027-02-02',15,2,0,5,'',9,0,0,141891,NULL);
INSERT INTO "results" VALUES(4,101,2305843009213693952,'2027-02-03',23,2,1,4,'conductor',16,0,0,174482,NULL);
INSERT INTO "results" VALUES(4,102,2305843009213693952,'2027-02-03',13,2,0,5,'concoct',7,0,0,98620,NULL);
INSERT INTO "results" VALUES(2,101,4611686018427387904,'2027-02-01',15,2,1,4,'complex',14,0,0,211267,NULL);
INSERT INTO "results" VALUES(2,102,4611686018427387904,'2027-02-01',7,3,0,3,'cello',5,0,0,98591,NULL);
INSERT INTO "results" VALUES(5,101,4611686018427387904,'2027-02-02',22,2,1,5,'forefront',16,0,0,288750,NULL);
INSERT INTO "results" VALUES(5,103,4611686018427387904,'2027-02-02',13,3,0,4,'effort',6,0,0,170625,NULL);
INSERT INTO "results" VALUES(6,101,4611686018427387904,'2027-02-03',20,2,1,3,'browbeat',15,0,0,160583,NULL);
INSERT INTO "results" VALUES(6,102,4611686018427387904,'2027-02-03',16,3,0,3,'barrow',6,0,0,128467,NULL);
INSERT INTO "results" VALUES(7,101,1152921504606846976,'2027-02-03',15,1,1,4,'quincena',15,0,0,204545,NULL);
INSERT INTO "results" VALUES(8,101,NULL,NULL,3,3,0,1,'ally',1,0,0,23622,NULL);
INSERT INTO "results" VALUES(8,102,NULL,NULL,5,1,0,2,'allay',5,0,0,39370,NULL);
INSERT INTO "results" VALUES(9,101,NULL,NULL,21,2,1,4,'pollution',16,0,0,189189,NULL);
CREATE TABLE role_holders (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id, role_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
CREATE TABLE round_names (
	round_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (round_id, user_id), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "round_names" VALUES(8,101,'player 101');
INSERT INTO "round_names" VALUES(8,102,'player 102');
INSERT INTO "round_names" VALUES(9,101,'Ada');
CREATE TABLE "rounds" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	number INTEGER NOT NULL, 
	day DATE, 
	mode TEXT NOT NULL, 
	word_limit INTEGER NOT NULL, 
	opens_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	closed BOOLEAN NOT NULL, 
	server_rank INTEGER NOT NULL, 
	puzzle_id BIGINT NOT NULL, 
	purpose TEXT DEFAULT 'daily' NOT NULL, 
	bonus_rule TEXT DEFAULT 'points' NOT NULL, 
	owner_id BIGINT, 
	started_in BIGINT, 
	setter_id BIGINT, size TEXT DEFAULT 'classic' NOT NULL, clues_cost BOOLEAN DEFAULT 0 NOT NULL, turnout INTEGER DEFAULT '0' NOT NULL, match_id BIGINT, allowance INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT one_round_a_day UNIQUE (guild_id, day), 
	CONSTRAINT its_puzzle FOREIGN KEY(puzzle_id) REFERENCES puzzles (id), 
	CONSTRAINT a_server_or_a_player CHECK ((guild_id IS NULL) <> (owner_id IS NULL)), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,2305843009213693952,1,'2027-02-01','hive',10,1801440000000,1801526400000,4,1,3,1,'daily','points',NULL,NULL,NULL,'small',1,0,NULL,0);
INSERT INTO "rounds" VALUES(2,4611686018427387904,1,'2027-02-01','race',0,1801440000000,1801526400000,4,1,0,2,'daily','points',NULL,NULL,NULL,'small',1,0,NULL,0);
INSERT INTO "rounds" VALUES(3,2305843009213693952,2,'2027-02-02','hive',10,1801526400000,1801612800000,3,1,5,3,'daily','points',NULL,NULL,NULL,'small',1,2,NULL,5);
INSERT INTO "rounds" VALUES(4,2305843009213693952,3,'2027-02-03','hive',10,1801612800000,1801699200000,3,0,5,4,'daily','points',NULL,NULL,NULL,'small',1,2,NULL,10);
INSERT INTO "rounds" VALUES(5,4611686018427387904,2,'2027-02-02','race',0,1801526400000,1801612800000,3,1,0,5,'daily','points',NULL,NULL,NULL,'small',1,2,NULL,5);
INSERT INTO "rounds" VALUES(6,4611686018427387904,3,'2027-02-03','race',0,1801612800000,1801699200000,3,1,0,6,'daily','points',NULL,NULL,NULL,'small',1,2,NULL,10);
INSERT INTO "rounds" VALUES(7,1152921504606846976,1,'2027-02-03','hive',0,1801612800000,1801699200000,2,0,4,7,'daily','points',NULL,NULL,NULL,'small',1,0,NULL,5);
INSERT INTO "rounds" VALUES(8,2305843009213693952,1,NULL,'hive',0,1801612925000,1801613105000,4,1,2,8,'match','points',NULL,NULL,NULL,'small',0,0,1,0);
INSERT INTO "rounds" VALUES(9,NULL,0,'2027-02-02','solo',0,1801613105000,1833149105000,1,0,0,3,'past puzzle','points',101,2305843009213693952,NULL,'classic',0,0,NULL,0);
INSERT INTO "rounds" VALUES(10,4611686018427387904,4,'2027-02-04','race',0,1801699200000,1801785600000,0,0,0,9,'daily','points',NULL,NULL,NULL,'small',1,2,NULL,10);
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	weeks INTEGER NOT NULL, 
	teams TEXT NOT NULL, 
	team_scores TEXT NOT NULL, 
	first_day DATE NOT NULL, 
	last_day DATE, 
	celebrated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (guild_id, number), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
CREATE TABLE seats (
	match_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	joined_at BIGINT NOT NULL, 
	is_host BOOLEAN DEFAULT 0 NOT NULL, 
	first_round INTEGER NOT NULL, 
	side INTEGER, 
	rating INTEGER NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	points INTEGER, 
	change INTEGER, 
	has_won BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (match_id, user_id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,101,2305843009213693952,1801612800000,1,1,NULL,1000,3.33333333333333314395e+02,0,3,-105,0);
INSERT INTO "seats" VALUES(1,102,2305843009213693952,1801612800001,0,1,NULL,1000,3.33333333333333314395e+02,0,5,105,1);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	post_time TIME NOT NULL, 
	zone TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	size TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	ping_role_id BIGINT, 
	word_limit INTEGER NOT NULL, 
	paused BOOLEAN NOT NULL, 
	last_day DATE, 
	due_at BIGINT, 
	failures INTEGER NOT NULL, 
	problem TEXT, 
	left_at BIGINT, bonus TEXT DEFAULT 'points' NOT NULL, announce TEXT DEFAULT 'all' NOT NULL, clues BOOLEAN DEFAULT 1 NOT NULL, family BOOLEAN DEFAULT 0 NOT NULL, challenges BOOLEAN DEFAULT 1 NOT NULL, champion_role_id BIGINT, next_letters TEXT, crowned_through DATE, ping_role_confirmed BOOLEAN DEFAULT 0 NOT NULL, champion_role_confirmed BOOLEAN DEFAULT 0 NOT NULL, role_check_at BIGINT, has_season BOOLEAN DEFAULT 0 NOT NULL, points_crowned_through DATE, matches BOOLEAN DEFAULT 1 NOT NULL, language TEXT DEFAULT 'en' NOT NULL, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(2305843009213693952,5,'00:00:00.000000','UTC','hive','honeycomb','small','us',7,10,0,'2027-02-03',1801699200000,0,NULL,NULL,'points','all',1,0,1,NULL,NULL,'2027-02-02',0,0,1801613105000,0,NULL,1,'en');
INSERT INTO "servers" VALUES(4611686018427387904,5,'01:00:00.000000','Europe/Prague','race','alternate','small','uk',NULL,0,0,'2027-02-04',1801699200000,0,NULL,NULL,'points','all',1,0,1,NULL,NULL,'2027-02-02',0,0,NULL,0,NULL,1,'en');
INSERT INTO "servers" VALUES(1152921504606846976,5,'00:00:00.000000','UTC','hive','honeycomb','small','us',NULL,0,0,'2027-02-03',1801699200000,0,NULL,NULL,'points','all',1,0,1,NULL,NULL,'2027-02-02',0,0,NULL,0,NULL,1,'es');
CREATE TABLE setters (
	round_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (round_id), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
CREATE TABLE solo_totals (
	user_id BIGINT NOT NULL, 
	rank INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	words INTEGER NOT NULL, 
	pangrams INTEGER NOT NULL, 
	PRIMARY KEY (user_id, rank)
);
CREATE TABLE starters (
	guild_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	tiles TEXT NOT NULL, 
	PRIMARY KEY (guild_id, day), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-31','honeycomb r adilpy en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-30','honeycomb y defgit en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-29','honeycomb t imnpuy en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-28','honeycomb k acilor en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-27','honeycomb u cenoqr en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-26','honeycomb t ghipru en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-25','honeycomb a dgilty en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-24','honeycomb n aeghox en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-23','honeycomb b adhkno en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-22','honeycomb y afinrt en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-21','honeycomb a dhnotu en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-20','honeycomb d alnruy en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-19','honeycomb f acinot en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-18','honeycomb h aelpuv en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-17','honeycomb u efilqy en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-16','honeycomb m adipry en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-15','honeycomb d ailmnt en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-14','honeycomb l abrtuy en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-13','honeycomb h ailnot en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-12','honeycomb w alnory en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-11','honeycomb h aelmpr en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-10','honeycomb g dhimnt en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-09','honeycomb y ceglno en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-08','honeycomb y celort en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-07','honeycomb b eiklnr en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-06','honeycomb r achilv en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-05','honeycomb e biklwy en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-04','honeycomb p efhlou en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-03','honeycomb y admort en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-02','honeycomb b hioprt en');
INSERT INTO "starters" VALUES(2305843009213693952,'2027-01-01','honeycomb k eilntw en');
CREATE TABLE team_members (
	guild_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	team INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, season, user_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
CREATE INDEX ix_servers_due_at ON servers (due_at);
CREATE INDEX ix_servers_left_at ON servers (left_at);
CREATE INDEX ix_players_user_id ON players (user_id);
CREATE INDEX ix_posts_guild_id ON posts (guild_id);
CREATE INDEX ix_boards_placed_at ON boards (placed_at);
CREATE INDEX ix_boards_final ON boards (final);
CREATE INDEX ix_rounds_closing ON rounds (guild_id, closes_at);
CREATE INDEX ix_rounds_puzzle_id ON rounds (puzzle_id);
CREATE INDEX ix_rounds_setter_id ON rounds (setter_id);
CREATE INDEX ix_rounds_owner ON rounds (owner_id, closes_at);
CREATE INDEX ix_removals_due_at ON removals (due_at);
CREATE INDEX ix_clues_user_id ON clues (user_id);
CREATE INDEX ix_assists_user_id ON assists (user_id);
CREATE INDEX ix_companions_saved_at ON companions (saved_at);
CREATE INDEX ix_servers_role_check_at ON servers (role_check_at);
CREATE INDEX ix_results_winner ON results (round_id, points);
CREATE INDEX ix_results_guild_id ON results (guild_id);
CREATE INDEX ix_round_names_user_id ON round_names (user_id);
CREATE INDEX ix_rounds_timer ON rounds (closed, guild_id, closes_at);
CREATE INDEX ix_team_members_user_id ON team_members (user_id);
CREATE INDEX ix_badges_user_id ON badges (user_id);
CREATE INDEX ix_period_results_user_id ON period_results (user_id);
CREATE INDEX ix_results_player ON results (user_id, guild_id, day, share, par, points, pangrams, clues, bonus_words);
CREATE INDEX ix_rounds_match_id ON rounds (match_id);
CREATE INDEX ix_matches_due_at ON matches (due_at);
CREATE INDEX ix_matches_guild_id ON matches (guild_id, stage);
CREATE INDEX ix_seats_player ON seats (user_id, guild_id);
CREATE INDEX ix_seats_guild_id ON seats (guild_id);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX ix_reminders_user_id ON reminders (user_id);
CREATE INDEX ix_reminders_due_at ON reminders (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rounds',10);
INSERT INTO "sqlite_sequence" VALUES('matches',2);
COMMIT;
