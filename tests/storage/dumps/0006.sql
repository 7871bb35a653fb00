BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "boards" VALUES(7,50,1801612925000,NULL,0,0,0,1,576460752303423492);
INSERT INTO "boards" VALUES(8,5,1801699200000,NULL,0,0,0,0,0);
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
INSERT INTO "finds" VALUES(2,1,2305843009213693952,'dodo',1,101,1152921504606846980,0);
INSERT INTO "finds" VALUES(3,1,2305843009213693952,'door',1,102,1152921504606846981,0);
INSERT INTO "finds" VALUES(4,1,2305843009213693952,'dough',5,102,1152921504606846981,0);
INSERT INTO "finds" VALUES(5,3,2305843009213693952,'tequila',14,101,1152921504606846984,0);
INSERT INTO "finds" VALUES(6,3,2305843009213693952,'elite',5,101,1152921504606846984,0);
INSERT INTO "finds" VALUES(7,3,2305843009213693952,'etiquette',9,NULL,NULL,0);
INSERT INTO "finds" VALUES(8,3,2305843009213693952,'lieu',1,NULL,NULL,0);
INSERT INTO "finds" VALUES(9,4,2305843009213693952,'warping',14,101,1152921504606846988,0);
INSERT INTO "finds" VALUES(10,4,2305843009213693952,'awning',6,101,1152921504606846988,0);
INSERT INTO "finds" VALUES(11,4,2305843009213693952,'gnaw',1,102,1152921504606846989,0);
INSERT INTO "finds" VALUES(12,4,2305843009213693952,'gnawing',7,102,1152921504606846989,0);
INSERT INTO "finds" VALUES(13,2,101,'announced',16,101,1152921504606846990,0);
INSERT INTO "finds" VALUES(14,2,101,'announce',8,101,1152921504606846990,0);
INSERT INTO "finds" VALUES(15,2,102,'announce',8,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(16,2,102,'cued',1,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(17,2,102,'deduce',6,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(18,5,101,'affection',16,101,1152921504606846994,0);
INSERT INTO "finds" VALUES(19,5,101,'action',6,101,1152921504606846994,0);
INSERT INTO "finds" VALUES(20,5,103,'action',6,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(21,5,103,'aeon',1,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(22,5,103,'atone',5,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(23,6,101,'browbeat',15,101,1152921504606846998,0);
INSERT INTO "finds" VALUES(24,6,101,'arrow',5,101,1152921504606846998,0);
INSERT INTO "finds" VALUES(25,6,102,'arrow',5,102,1152921504606846999,0);
INSERT INTO "finds" VALUES(26,6,102,'aware',5,102,1152921504606846999,0);
INSERT INTO "finds" VALUES(27,6,102,'barrow',6,102,1152921504606846999,0);
INSERT INTO "finds" VALUES(28,7,2305843009213693952,'acai',1,101,576460752303423491,0);
INSERT INTO "finds" VALUES(29,7,2305843009213693952,'aria',1,101,576460752303423491,0);
INSERT INTO "finds" VALUES(30,7,2305843009213693952,'bike',1,101,576460752303423491,0);
INSERT INTO "finds" VALUES(31,7,2305843009213693952,'brie',1,102,576460752303423492,0);
CREATE TABLE found_words (
	round_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	finders INTEGER NOT NULL, 
	first_finder_id BIGINT, 
	PRIMARY KEY (round_id, word), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "found_words" VALUES(2,'announced',1,101);
INSERT INTO "found_words" VALUES(2,'announce',2,101);
INSERT INTO "found_words" VALUES(2,'cued',1,102);
INSERT INTO "found_words" VALUES(2,'deduce',1,102);
INSERT INTO "found_words" VALUES(5,'affection',1,101);
INSERT INTO "found_words" VALUES(5,'action',2,101);
INSERT INTO "found_words" VALUES(5,'aeon',1,103);
INSERT INTO "found_words" VALUES(5,'atone',1,103);
INSERT INTO "found_words" VALUES(6,'browbeat',1,101);
INSERT INTO "found_words" VALUES(6,'arrow',2,101);
INSERT INTO "found_words" VALUES(6,'aware',1,102);
INSERT INTO "found_words" VALUES(6,'barrow',1,102);
CREATE TABLE house_words (
	guild_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	allowed BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id, word), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "house_words" VALUES(2305843009213693952,'zorp',1);
INSERT INTO "house_words" VALUES(2305843009213693952,'darn',0);
INSERT INTO "house_words" VALUES(4611686018427387904,'zorp',1);
INSERT INTO "house_words" VALUES(4611686018427387904,'darn',0);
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
	card_is_short BOOLEAN, 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES(1,2305843009213693952,50,0,0,1,3,'hive',0,'honeycomb',NULL,0,'over','played',1,4,4,1801613705000,NULL,50,576460752303423493,0);
INSERT INTO "matches" VALUES(2,2305843009213693952,50,0,0,3,3,'hive',0,'honeycomb','2027-02-05 20:00:00.000000',1,'planned',NULL,0,0,1,1801857000000,NULL,NULL,NULL,NULL);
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
INSERT INTO "period_results" VALUES(2305843009213693952,'week 2027-02-01',101,0,588712,0,54,3,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'month 2027-02-01',101,0,588712,0,54,3,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'week 2027-02-01',102,0,141658,0,14,0,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'month 2027-02-01',102,0,141658,0,14,0,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'week 2027-02-01',-916496805303459984,0,123456,0,10,0,0,0);
INSERT INTO "period_results" VALUES(2305843009213693952,'month 2027-02-01',-916496805303459984,0,123456,0,10,0,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'week 2027-02-01',101,0,557726,0,66,3,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'month 2027-02-01',101,0,557726,0,66,3,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'week 2027-02-01',102,0,226277,0,31,0,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'month 2027-02-01',102,0,226277,0,31,0,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'week 2027-02-01',103,0,129032,0,12,0,0,0);
INSERT INTO "period_results" VALUES(4611686018427387904,'month 2027-02-01',103,0,129032,0,12,0,0,0);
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
INSERT INTO "players" VALUES(2305843009213693952,101,'player 101',54,6,3,3,3,3,0,0,NULL);
INSERT INTO "players" VALUES(2305843009213693952,102,'player 102',14,4,0,3,1,1,0,0,NULL);
INSERT INTO "players" VALUES(4611686018427387904,101,'player 101',66,6,3,3,3,3,0,0,NULL);
INSERT INTO "players" VALUES(4611686018427387904,102,'player 102',31,6,0,3,1,1,0,0,NULL);
INSERT INTO "players" VALUES(4611686018427387904,103,'player 103',12,3,0,2,1,1,0,0,NULL);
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
INSERT INTO "posts" VALUES('30bfadf37688a283eb6d558f',4611686018427387904,6,'recap',1801699200000,1801699200000);
INSERT INTO "posts" VALUES('263b3656642dedb182715538',4611686018427387904,8,'board',1801699200000,1801699200000);
CREATE TABLE puzzles (
	id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	center TEXT NOT NULL, 
	outer_letters TEXT NOT NULL, 
	chosen_by TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	required TEXT NOT NULL, 
	bonus TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "puzzles" VALUES(1,'honeycomb','d','ghortu','engine',70,'dodo door dough dour drought drug dugout godhood good gourd hood hoodoo hotdog odor outdo outdoor thud trod','doggo dogtooth dogtrot doodoo dorr dort dortour doth dought dout droog drouth duro durr goodo hoghood hotrod odour ootd ordo rood rudd turd');
INSERT INTO "puzzles" VALUES(2,'honeycomb','u','acdeno','engine',137,'announce announced cued deduce deduced denounce denounced deuce dude dunce dune dunno noun nuance nuanced nude ounce udon unannounced undead undo undone undue unneeded','adduce adduced adnoun adunc aoudad audad aune cadeau caduac caducean cauda caudad conduce conduced coude cudden daud denude denuded deuced docu douane douc douce duad duan duce duded dudeen duende duenna dunned duodena educe educed endue endued enounce enounced euouae nandu unadded unau uncanned unce unceded unco uncoded unde undee undeeded unended');
INSERT INTO "puzzles" VALUES(3,'honeycomb','i','aelqtu','engine',81,'elite etiquette lieu lilt lite little quail quiet quill quilt quit quite tail tequila tile till tilt titillate title','aalii ailette aitu alalia alit alleluia atilt attuite etail etui ilea ileal ilia ilial illaqueate illite lalique laquei lati latilla latitat lill liquate litai litu quai qualia quillai quillaia quillet quittal taille taillie tali talliate tallit tatie tattie tautit teil telia telial tequilla tillite tite titi tittle titule tuile tuille tuillette tutti util utile');
INSERT INTO "puzzles" VALUES(4,'honeycomb','w','aginpr','engine',143,'awning gnaw gnawing pawing pawn pawning prawn wagging waging waning wanna warn warning warp warping warring wing winging winning wiping wiring wrap wrapping wring wringing','awarn awarning awing awww gawp gawping gnawn iiwi inwrap inwrapping papaw parawing pawa pawaw pawpaw prawning pwning rawin rawing rawn wain waining wair wairing wang wangan wanigan wannigan wanning wapping waring warran wigan wigging wigwag wigwagging wining winna wirra wrang');
INSERT INTO "puzzles" VALUES(5,'wheel','o','aceffint','engine',93,'action aeon affection atone canoe ciao coat coffin coin cone faction font icon info into iota note notice ocean octane office often once taco toff tone tonic','aconite aeonic afto anoetic atoc atonic canto catio cation cento cion cito coati coff coft coif coiffe coit confit coni conia conte cote econ eoan fano fico fino foci foin fone naoi neato noetic nota oaten octa octan oint ontic otic toea');
INSERT INTO "puzzles" VALUES(6,'honeycomb','w','abeort','engine',137,'arrow aware barrow beware borrow borrower bowwow brew brewer brow browbeat retweet rewrote rowboat rower tower twee tweet tweeter ware wart water watt wear wearer were wetter wore wrote','abwatt arew arow arrowroot artwear awarer awee aweto awww barware bawbee bawr betaware bewet bower bowet braw brawer browbeater etwee ewer ower owre rawer reborrow retweeter rewarewa rewear rewet rewore tarrow tattow tawa tawer teaware terawatt tewart towbar towboat trow twae tweer twoer wartwort waterbear waterer watter weeb weer weet weewee wert weta wetware wooer woorara woot wort wowee wroot');
INSERT INTO "puzzles" VALUES(7,'honeycomb','i','abcekr','engine',141,'acacia acai airier aria barbaric barrier bicker bike biker briar bribe brick brie cabbie carrier circa crib crick crier eerie icebreaker kick kickback kicker rabbi racier reiki rice rick','abaci abri acari acerbic aecia aerie aerier airbrake airbrick airer arabica areic arriba arriere babier barbie baric barkier beakier beccaccia beerier beriberi bibb bibber bicarb bice bickerer bickie bier bikie bikkie birb birk birkie birr birria braccia brakier breccia brei brekkie bribee briber bricabrac brickie brickier brier cabrie cakier caribe ceiba cercaria cercariae cerci cerebric ceria ceric circar cire cirri crabbier craic creakier cribber ebike eerier erbia icer icier icker ickier kabiki kaiak kaikai kaki karri kebbie keiki keir kerria kiack kibbe kibbi kibe kibei kickier kiekie kier kierie kirk rabic raia raki rebia reekier ribber ribbier ribibe ribier ricer ricercar ricercare ricercari ricker rickrack ricrac');
INSERT INTO "puzzles" VALUES(8,'wheel','n','aillmnoy','engine',79,'alimony amino annoy anon inlay lain lanolin lino lion loan loin main mainly manly many moan nail nominal nominally nylon only','allonym aloin amin amnio amnion anil anion anomy anonym anyon ayin inly liman limn linn liny lionly llano manlily mano mina minny miny minyan moany monal monial mony myna nain nano naoi nill noil noily noma nomina nona nonyl oilman onlay onya yoni');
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
INSERT INTO "ratings" VALUES(2305843009213693952,101,'player 101',1105,3.22636056541747166196e+02,1);
INSERT INTO "ratings" VALUES(2305843009213693952,102,'player 102',895,3.22636056541747166196e+02,1);
CREATE TABLE refused_words (
	guild_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, word), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "refused_words" VALUES(2305843009213693952,'dghortu',1);
INSERT INTO "refused_words" VALUES(2305843009213693952,'aeilqtu',1);
INSERT INTO "refused_words" VALUES(2305843009213693952,'aginprw',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'acdenou',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'aceffinot',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'abeortw',1);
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
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,101,2305843009213693952,'2027-02-01',15,2,1,4,'drought',14,0,0,214285,NULL);
INSERT INTO "results" VALUES(1,102,2305843009213693952,'2027-02-01',6,2,0,5,'dough',5,0,0,85714,NULL);
INSERT INTO "results" VALUES(3,101,2305843009213693952,'2027-02-02',19,2,1,4,'tequila',14,0,0,234567,NULL);
INSERT INTO "results" VALUES(3,-916496805303459984,2305843009213693952,'2027-02-02',10,2,0,5,'',9,0,0,123456,NULL);
INSERT INTO "results" VALUES(4,101,2305843009213693952,'2027-02-03',20,2,1,3,'warping',14,0,0,139860,NULL);
INSERT INTO "results" VALUES(4,102,2305843009213693952,'2027-02-03',8,2,0,4,'gnawing',7,0,0,55944,NULL);
INSERT INTO "results" VALUES(2,101,4611686018427387904,'2027-02-01',24,2,1,4,'announced',16,0,0,175182,NULL);
INSERT INTO "results" VALUES(2,102,4611686018427387904,'2027-02-01',15,3,0,3,'announce',8,0,0,109489,NULL);
INSERT INTO "results" VALUES(5,101,4611686018427387904,'2027-02-02',22,2,1,4,'affection',16,0,0,236559,NULL);
INSERT INTO "results" VALUES(5,103,4611686018427387904,'2027-02-02',12,3,0,3,'action',6,0,0,129032,NULL);
INSERT INTO "results" VALUES(6,101,4611686018427387904,'2027-02-03',20,2,1,3,'browbeat',15,0,0,145985,NULL);
INSERT INTO "results" VALUES(6,102,4611686018427387904,'2027-02-03',16,3,0,3,'barrow',6,0,0,116788,NULL);
INSERT INTO "results" VALUES(7,101,NULL,NULL,3,3,0,1,'acai',1,0,0,21276,NULL);
INSERT INTO "results" VALUES(7,102,NULL,NULL,1,1,0,1,'brie',1,0,0,7092,NULL);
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
INSERT INTO "round_names" VALUES(7,101,'player 101');
INSERT INTO "round_names" VALUES(7,102,'player 102');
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
	setter_id BIGINT, size TEXT DEFAULT 'classic' NOT NULL, clues_cost BOOLEAN DEFAULT 0 NOT NULL, turnout INTEGER DEFAULT '0' NOT NULL, match_id BIGINT, 
	CONSTRAINT one_round_a_day UNIQUE (guild_id, day), 
	CONSTRAINT its_puzzle FOREIGN KEY(puzzle_id) REFERENCES puzzles (id), 
	CONSTRAINT a_server_or_a_player CHECK ((guild_id IS NULL) <> (owner_id IS NULL)), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,2305843009213693952,1,'2027-02-01','hive',10,1801440000000,1801526400000,4,1,5,1,'daily','points',NULL,NULL,NULL,'small',1,0,NULL);
INSERT INTO "rounds" VALUES(2,4611686018427387904,1,'2027-02-01','race',0,1801440000000,1801526400000,4,1,0,2,'daily','points',NULL,NULL,NULL,'small',1,0,NULL);
INSERT INTO "rounds" VALUES(3,2305843009213693952,2,'2027-02-02','hive',10,1801526400000,1801612800000,3,1,5,3,'daily','points',NULL,NULL,NULL,'small',1,2,NULL);
INSERT INTO "rounds" VALUES(4,2305843009213693952,3,'2027-02-03','hive',10,1801612800000,1801699200000,3,0,4,4,'daily','points',NULL,NULL,NULL,'small',1,2,NULL);
INSERT INTO "rounds" VALUES(5,4611686018427387904,2,'2027-02-02','race',0,1801526400000,1801612800000,3,1,0,5,'daily','points',NULL,NULL,NULL,'small',1,2,NULL);
INSERT INTO "rounds" VALUES(6,4611686018427387904,3,'2027-02-03','race',0,1801612800000,1801699200000,3,1,0,6,'daily','points',NULL,NULL,NULL,'small',1,2,NULL);
INSERT INTO "rounds" VALUES(7,2305843009213693952,1,NULL,'hive',0,1801612925000,1801613105000,4,1,1,7,'match','points',NULL,NULL,NULL,'small',0,0,1);
INSERT INTO "rounds" VALUES(8,4611686018427387904,4,'2027-02-04','race',0,1801699200000,1801785600000,0,0,0,8,'daily','points',NULL,NULL,NULL,'small',1,2,NULL);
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
INSERT INTO "seats" VALUES(1,101,2305843009213693952,1801612800000,1,1,NULL,1000,3.33333333333333314395e+02,0,3,105,1);
INSERT INTO "seats" VALUES(1,102,2305843009213693952,1801612800001,0,1,NULL,1000,3.33333333333333314395e+02,0,1,-105,0);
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
	left_at BIGINT, bonus TEXT DEFAULT 'points' NOT NULL, announce TEXT DEFAULT 'all' NOT NULL, clues BOOLEAN DEFAULT 1 NOT NULL, family BOOLEAN DEFAULT 0 NOT NULL, challenges BOOLEAN DEFAULT 1 NOT NULL, champion_role_id BIGINT, next_letters TEXT, crowned_through DATE, ping_role_confirmed BOOLEAN DEFAULT 0 NOT NULL, champion_role_confirmed BOOLEAN DEFAULT 0 NOT NULL, role_check_at BIGINT, has_season BOOLEAN DEFAULT 0 NOT NULL, points_crowned_through DATE, matches BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(2305843009213693952,5,'00:00:00.000000','UTC','hive','honeycomb','small','us',7,10,0,'2027-02-03',1801699200000,0,NULL,NULL,'points','all',1,0,1,NULL,NULL,'2027-02-02',0,0,1801613105000,0,NULL,1);
INSERT INTO "servers" VALUES(4611686018427387904,5,'01:00:00.000000','Europe/Prague','race','alternate','small','uk',NULL,0,0,'2027-02-04',1801699200000,0,NULL,NULL,'points','all',1,0,1,NULL,NULL,'2027-02-02',0,0,NULL,0,NULL,1);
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
CREATE INDEX ix_results_guild_id ON results (guild_id);
CREATE INDEX ix_results_winner ON results (round_id, points);
CREATE INDEX ix_round_names_user_id ON round_names (user_id);
CREATE INDEX ix_rounds_timer ON rounds (closed, guild_id, closes_at);
CREATE INDEX ix_team_members_user_id ON team_members (user_id);
CREATE INDEX ix_badges_user_id ON badges (user_id);
CREATE INDEX ix_period_results_user_id ON period_results (user_id);
CREATE INDEX ix_results_player ON results (user_id, guild_id, day, share, par, points, pangrams, clues, bonus_words);
CREATE INDEX ix_rounds_match_id ON rounds (match_id);
CREATE INDEX ix_matches_guild_id ON matches (guild_id, stage);
CREATE INDEX ix_matches_due_at ON matches (due_at);
CREATE INDEX ix_seats_player ON seats (user_id, guild_id);
CREATE INDEX ix_seats_guild_id ON seats (guild_id);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rounds',8);
INSERT INTO "sqlite_sequence" VALUES('matches',2);
COMMIT;
