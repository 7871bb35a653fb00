BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE assists (
	round_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (round_id, user_id), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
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
INSERT INTO "boards" VALUES(7,5,1801699200000,NULL,0,0,0,0,0);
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
INSERT INTO "finds" VALUES(1,1,2305843009213693952,'aerobic',14,101,1152921504606846980,0);
INSERT INTO "finds" VALUES(2,1,2305843009213693952,'arbor',5,101,1152921504606846980,0);
INSERT INTO "finds" VALUES(3,1,2305843009213693952,'baobab',6,102,1152921504606846981,0);
INSERT INTO "finds" VALUES(4,1,2305843009213693952,'barrio',6,102,1152921504606846981,0);
INSERT INTO "finds" VALUES(5,3,2305843009213693952,'fragrance',16,101,1152921504606846984,0);
INSERT INTO "finds" VALUES(6,3,2305843009213693952,'acne',1,101,1152921504606846984,0);
INSERT INTO "finds" VALUES(7,3,2305843009213693952,'acre',1,NULL,NULL,0);
INSERT INTO "finds" VALUES(8,3,2305843009213693952,'acreage',7,NULL,NULL,0);
INSERT INTO "finds" VALUES(9,4,2305843009213693952,'primarily',16,101,1152921504606846988,0);
INSERT INTO "finds" VALUES(10,4,2305843009213693952,'airily',6,101,1152921504606846988,0);
INSERT INTO "finds" VALUES(11,4,2305843009213693952,'airplay',7,102,1152921504606846989,0);
INSERT INTO "finds" VALUES(12,4,2305843009213693952,'airy',1,102,1152921504606846989,0);
INSERT INTO "finds" VALUES(13,2,101,'numeric',14,101,1152921504606846990,0);
INSERT INTO "finds" VALUES(14,2,101,'cumin',5,101,1152921504606846990,0);
INSERT INTO "finds" VALUES(15,2,102,'cumin',5,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(16,2,102,'eminence',8,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(17,2,102,'ennui',5,102,1152921504606846991,0);
INSERT INTO "finds" VALUES(18,5,101,'treasured',16,101,1152921504606846994,0);
INSERT INTO "finds" VALUES(19,5,101,'austere',7,101,1152921504606846994,0);
INSERT INTO "finds" VALUES(20,5,103,'austere',7,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(21,5,103,'duet',1,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(22,5,103,'dust',1,103,1152921504606846995,0);
INSERT INTO "finds" VALUES(23,6,101,'farmland',15,101,1152921504606846998,0);
INSERT INTO "finds" VALUES(24,6,101,'adman',5,101,1152921504606846998,0);
INSERT INTO "finds" VALUES(25,6,102,'adman',5,102,1152921504606846999,0);
INSERT INTO "finds" VALUES(26,6,102,'armada',6,102,1152921504606846999,0);
INSERT INTO "finds" VALUES(27,6,102,'damn',1,102,1152921504606846999,0);
CREATE TABLE found_words (
	round_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	finders INTEGER NOT NULL, 
	first_finder_id BIGINT, 
	PRIMARY KEY (round_id, word), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "found_words" VALUES(2,'numeric',1,101);
INSERT INTO "found_words" VALUES(2,'cumin',2,101);
INSERT INTO "found_words" VALUES(2,'eminence',1,102);
INSERT INTO "found_words" VALUES(2,'ennui',1,102);
INSERT INTO "found_words" VALUES(5,'treasured',1,101);
INSERT INTO "found_words" VALUES(5,'austere',2,101);
INSERT INTO "found_words" VALUES(5,'duet',1,103);
INSERT INTO "found_words" VALUES(5,'dust',1,103);
INSERT INTO "found_words" VALUES(6,'farmland',1,101);
INSERT INTO "found_words" VALUES(6,'adman',2,101);
INSERT INTO "found_words" VALUES(6,'armada',1,102);
INSERT INTO "found_words" VALUES(6,'damn',1,102);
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
CREATE TABLE players (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	words INTEGER NOT NULL, 
	pangrams INTEGER NOT NULL, 
	last_round INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, has_champion_role BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (guild_id, user_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(2305843009213693952,101,'player 101',58,6,3,3,3,3,0);
INSERT INTO "players" VALUES(2305843009213693952,102,'player 102',20,4,0,3,1,1,0);
INSERT INTO "players" VALUES(4611686018427387904,101,'player 101',62,6,3,3,3,3,0);
INSERT INTO "players" VALUES(4611686018427387904,102,'player 102',30,6,0,3,1,1,0);
INSERT INTO "players" VALUES(4611686018427387904,103,'player 103',9,3,0,2,1,1,0);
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
INSERT INTO "posts" VALUES('f6355eefb2b7a4e5757b7169',4611686018427387904,6,'recap',1801699200000,1801699200000);
INSERT INTO "posts" VALUES('52ac24a47a3604356d483778',4611686018427387904,7,'board',1801699200000,1801699200000);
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
INSERT INTO "puzzles" VALUES(1,'honeycomb','o','abceir','engine',103,'aerobic arbor baobab barrio boar boba bocce booboo boor bore borer brio cacao carob ciao cobra coca cocoa coerce core croc error oboe orca roar robber robe rococo','abore aero aerobe aerobia araroba arborio arco aroba arriero arroba babaco baboo bacco barbacoa barocco barrico berob biro bobac bobber bocaccio bocca bocci boccia boccie boob boobie boocoo bora boracic boree boric braccio bracero broo cabob caboc caboceer cacio carabao carbo carbora carioca cero ciboria cicero cicoree coarb cobb cobber cobbier cobia cobric cocci coccic cocco coco coercer coir coocoo cooee cooer corbe corbie corer coria corocore corocoro corrie corroboree croci crore earbob ecco obia ocrea ocreae oorie orbier oreo oribi orra orrice rebore recco roarer roarie rober roer rore roric rorie');
INSERT INTO "puzzles" VALUES(2,'honeycomb','n','ceimru','engine',143,'cumin eminence ennui ermine imminence immune incur inner menu mermen mien mince mine miner mini minimum nice nicer niece nine numeric recurrence rein rerun ruin rune runic runner runnier urine','cerumen cine cinerin cremini crimen crimine crimini crine crinum crumen cummin cunner curcumin curcumine curn eccrine ecumenic eirenic encrinic enum enure erne icemen imine incurrence inerm innie inure inurn irenic mein meinie mene meneer meuniere mincer minceur mincier minim minimi minium minnie mirin mneme mnemic mucin muni murein murine murrine neem neener nene nerine neum neume neumic neurine nimmer niner numen nurr reen reincur remen renin renne rennin ricin rine ruiner rumen rumrunner unce unci uncini unrein unununium urinemic');
INSERT INTO "puzzles" VALUES(3,'honeycomb','c','aefgnr','engine',142,'acne acre acreage arcane cafe cage cancan cancer cane carafe care careen career carefree carnage crag crane efface face farce fence fencer fragrance franc grace narc race racecar racer reference','accra acer aggrace ance araceae arcana areca caca caeca caff cager caner cang cann canna cannae canner caracara caragana carageen caranna careenage careener careerer carer carfare carn carne carr carrageen carrageenan ceca cere cerge cran cranage crare creance cree crena ecce effacer egence encage enface engrace enrace facer fanac farcer fennec grece nacre nance narceen raca rance recane recce recreance reface refence regence');
INSERT INTO "puzzles" VALUES(4,'honeycomb','y','ailmpr','engine',135,'airily airplay airy allay ally amply apiary apply army array imply lily limply mammary marry papaya pappy parlay parry pimply play pray primarily primary primly rally yappy','alary alay aliya allyl amyl apay appay arillary armillary arrayal aryl illy immy lairy lammy lilly limpy limy lippy lyam malmy mamillary mammillary mammy marly maya miliary milliary miry myal myall mylar palay pally palmary palmy palmyra paly papally papillary papyral papyri parlary parly pilly pily pippy pipy piraya playa primally primy pyral railly rammy raya rimy ripply riyal ryal yall yapp yarr yill yippy yirr');
INSERT INTO "puzzles" VALUES(5,'wheel','u','adeerrst','engine',118,'austere duet dust duster erasure etude reuse reused rude ruder rudest rued ruse rust rusted saute sauteed stud sued suede suet sure surer treasure treasured true truer urea used user','adust austerer daur daut deus druse duar duer dura dure durr durra durst rasure ratu reseau retuse rudas ruer rusa rustre rustred saut sauted sudate suer sura surat surd surra sutra trued tude turd urare urase urate urde urdee urease ureter ursa ursae');
INSERT INTO "puzzles" VALUES(6,'honeycomb','d','aflmnr','engine',74,'adman armada damn dram drama farmland land landfall lard madam madman mallard mandala nada radar','adland adrad aland allamanda daal dada daff daman damar dammar daraf darn drad draff fand farad farand fard farrand lalland landamman landammann landman mand nard radarman ramada rand randan');
INSERT INTO "puzzles" VALUES(7,'wheel','t','aacglnoo','engine',78,'alto atonal cant clot coat colt coolant coot gloat gnat goat loot natal octagon octagonal onto taco talc talon tang tango toga tonal tong tool toon','acta acton alant anta atoc cagot cantal canto catalo catalog cloot conto galant galoot gant lant lota loto nota notal octa octal octan octanol oont taal tala tana tanga taonga toco tola tolan tonga');
CREATE TABLE refused_words (
	guild_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, word), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "refused_words" VALUES(2305843009213693952,'abceior',1);
INSERT INTO "refused_words" VALUES(2305843009213693952,'acefgnr',1);
INSERT INTO "refused_words" VALUES(2305843009213693952,'ailmpry',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'ceimnru',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'adeerrstu',1);
INSERT INTO "refused_words" VALUES(4611686018427387904,'adflmnr',1);
CREATE TABLE removals (
	message_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	PRIMARY KEY (message_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
CREATE TABLE results (
	round_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	points INTEGER NOT NULL, 
	words INTEGER NOT NULL, 
	pangrams INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	best_word TEXT NOT NULL, 
	best_points INTEGER NOT NULL, bonus_words INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (round_id, user_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE, 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,101,2305843009213693952,'2027-02-01',19,2,1,4,'aerobic',14,0);
INSERT INTO "results" VALUES(1,102,2305843009213693952,'2027-02-01',12,2,0,5,'baobab',6,0);
INSERT INTO "results" VALUES(3,101,2305843009213693952,'2027-02-02',17,2,1,3,'fragrance',16,0);
INSERT INTO "results" VALUES(4,101,2305843009213693952,'2027-02-03',22,2,1,4,'primarily',16,0);
INSERT INTO "results" VALUES(4,102,2305843009213693952,'2027-02-03',8,2,0,4,'airplay',7,0);
INSERT INTO "results" VALUES(2,101,4611686018427387904,'2027-02-01',19,2,1,3,'numeric',14,0);
INSERT INTO "results" VALUES(2,102,4611686018427387904,'2027-02-01',18,3,0,3,'eminence',8,0);
INSERT INTO "results" VALUES(5,101,4611686018427387904,'2027-02-02',23,2,1,4,'treasured',16,0);
INSERT INTO "results" VALUES(5,103,4611686018427387904,'2027-02-02',9,3,0,3,'austere',7,0);
INSERT INTO "results" VALUES(6,101,4611686018427387904,'2027-02-03',20,2,1,5,'farmland',15,0);
INSERT INTO "results" VALUES(6,102,4611686018427387904,'2027-02-03',12,3,0,4,'armada',6,0);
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
	setter_id BIGINT, 
	setter_name TEXT, 
	CONSTRAINT one_round_a_day UNIQUE (guild_id, day), 
	CONSTRAINT its_puzzle FOREIGN KEY(puzzle_id) REFERENCES puzzles (id), 
	CONSTRAINT a_server_or_a_player CHECK ((guild_id IS NULL) <> (owner_id IS NULL)), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,2305843009213693952,1,'2027-02-01','hive',10,1801440000000,1801526400000,4,1,5,1,'daily','points',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(2,4611686018427387904,1,'2027-02-01','race',0,1801440000000,1801526400000,4,1,0,2,'daily','points',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(3,2305843009213693952,2,'2027-02-02','hive',10,1801526400000,1801612800000,3,1,4,3,'daily','points',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(4,2305843009213693952,3,'2027-02-03','hive',10,1801612800000,1801699200000,3,0,4,4,'daily','points',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(5,4611686018427387904,2,'2027-02-02','race',0,1801526400000,1801612800000,3,1,0,5,'daily','points',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(6,4611686018427387904,3,'2027-02-03','race',0,1801612800000,1801699200000,3,1,0,6,'daily','points',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(7,4611686018427387904,4,'2027-02-04','race',0,1801699200000,1801785600000,0,0,0,7,'daily','points',NULL,NULL,NULL,NULL);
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
	left_at BIGINT, bonus TEXT DEFAULT 'points' NOT NULL, announce TEXT DEFAULT 'all' NOT NULL, clues BOOLEAN DEFAULT 1 NOT NULL, family BOOLEAN DEFAULT 0 NOT NULL, challenges BOOLEAN DEFAULT 1 NOT NULL, champion_role_id BIGINT, next_letters TEXT, crowned_through DATE, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(2305843009213693952,5,'00:00:00.000000','UTC','hive','honeycomb','small','us',7,10,0,'2027-02-03',1801699200000,0,NULL,NULL,'points','all',1,0,1,NULL,NULL,NULL);
INSERT INTO "servers" VALUES(4611686018427387904,5,'01:00:00.000000','Europe/Prague','race','alternate','small','uk',NULL,0,0,'2027-02-04',1801699200000,0,NULL,NULL,'points','all',1,0,1,NULL,NULL,NULL);
CREATE TABLE side_results (
	round_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	words INTEGER NOT NULL, 
	pangrams INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	bonus_words INTEGER NOT NULL, 
	PRIMARY KEY (round_id, user_id), 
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
CREATE INDEX ix_servers_due_at ON servers (due_at);
CREATE INDEX ix_servers_left_at ON servers (left_at);
CREATE INDEX ix_players_user_id ON players (user_id);
CREATE INDEX ix_posts_guild_id ON posts (guild_id);
CREATE INDEX ix_results_guild_id ON results (guild_id);
CREATE INDEX ix_results_player ON results (user_id, guild_id, day, points, pangrams);
CREATE INDEX ix_results_winner ON results (round_id, points);
CREATE INDEX ix_boards_placed_at ON boards (placed_at);
CREATE INDEX ix_boards_final ON boards (final);
CREATE INDEX ix_rounds_closing ON rounds (guild_id, closes_at);
CREATE INDEX ix_rounds_closed ON rounds (closed);
CREATE INDEX ix_rounds_puzzle_id ON rounds (puzzle_id);
CREATE INDEX ix_rounds_setter_id ON rounds (setter_id);
CREATE INDEX ix_rounds_owner ON rounds (owner_id, closes_at);
CREATE INDEX ix_removals_due_at ON removals (due_at);
CREATE INDEX ix_clues_user_id ON clues (user_id);
CREATE INDEX ix_assists_user_id ON assists (user_id);
CREATE INDEX ix_side_results_user_id ON side_results (user_id);
CREATE INDEX ix_companions_saved_at ON companions (saved_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rounds',7);
COMMIT;
