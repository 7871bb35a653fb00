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
INSERT INTO "assists" VALUES(1,102);
INSERT INTO "assists" VALUES(3,102);
INSERT INTO "assists" VALUES(5,101);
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
INSERT INTO "boards" VALUES(1,5,1801440000000,1152921504606846977,1,0,0,0,1152921504606846980);
INSERT INTO "boards" VALUES(2,5,1801526400000,1152921504606846982,1,0,0,0,1152921504606846984);
INSERT INTO "boards" VALUES(3,5,1801612800000,1152921504606846986,1,0,0,0,1152921504606846987);
INSERT INTO "boards" VALUES(5,5,1801612800000,1152921504606846988,1,0,0,0,1152921504606846988);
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
INSERT INTO "finds" VALUES(1,1,101,'cloth',5,101,1152921504606846978,0);
INSERT INTO "finds" VALUES(4,1,102,'chocolate',16,102,1152921504606846980,0);
INSERT INTO "finds" VALUES(5,1,102,'cloth',5,102,1152921504606846980,0);
INSERT INTO "finds" VALUES(6,2,102,'buck',1,102,1152921504606846983,0);
INSERT INTO "finds" VALUES(7,2,101,'buck',1,101,1152921504606846984,0);
INSERT INTO "finds" VALUES(8,2,101,'blub',0,101,1152921504606846984,0);
INSERT INTO "finds" VALUES(9,3,102,'drawing',14,102,1152921504606846987,0);
INSERT INTO "finds" VALUES(10,4,101,'conduct',7,101,1,0);
INSERT INTO "finds" VALUES(11,5,102,'erred',5,102,2,0);
INSERT INTO "finds" VALUES(12,5,102,'dodo',1,102,2,0);
INSERT INTO "finds" VALUES(13,5,102,'depended',8,102,2,0);
INSERT INTO "finds" VALUES(14,5,102,'preened',7,102,2,0);
INSERT INTO "finds" VALUES(15,5,102,'donor',5,102,2,0);
INSERT INTO "finds" VALUES(16,5,102,'pepped',6,102,2,0);
INSERT INTO "finds" VALUES(17,5,102,'depend',6,102,2,0);
INSERT INTO "finds" VALUES(18,5,102,'preorder',8,102,2,0);
INSERT INTO "finds" VALUES(19,5,102,'adored',6,102,2,0);
INSERT INTO "finds" VALUES(20,5,102,'dear',1,102,2,0);
INSERT INTO "finds" VALUES(21,5,102,'preordered',10,102,2,0);
INSERT INTO "finds" VALUES(22,5,102,'pandered',8,102,2,0);
INSERT INTO "finds" VALUES(23,5,102,'drooped',7,102,2,0);
INSERT INTO "finds" VALUES(24,5,102,'pooped',6,102,2,0);
INSERT INTO "finds" VALUES(25,5,102,'redo',1,102,2,0);
INSERT INTO "finds" VALUES(26,5,102,'deer',1,102,2,0);
INSERT INTO "finds" VALUES(27,5,102,'dropper',7,102,2,0);
INSERT INTO "finds" VALUES(28,5,102,'dean',1,102,2,0);
INSERT INTO "finds" VALUES(29,5,102,'pondered',8,102,2,0);
INSERT INTO "finds" VALUES(30,5,102,'rendered',8,102,2,0);
INSERT INTO "finds" VALUES(31,5,102,'radon',5,102,2,0);
INSERT INTO "finds" VALUES(32,5,102,'ordered',7,102,2,0);
INSERT INTO "finds" VALUES(33,5,102,'render',6,102,2,0);
INSERT INTO "finds" VALUES(34,5,102,'donned',6,102,2,0);
INSERT INTO "finds" VALUES(35,5,102,'pond',1,102,2,0);
INSERT INTO "finds" VALUES(36,5,102,'prepped',7,102,2,0);
INSERT INTO "finds" VALUES(37,5,102,'deadpanned',10,102,2,0);
INSERT INTO "finds" VALUES(38,5,102,'padded',6,102,2,0);
INSERT INTO "finds" VALUES(39,5,102,'odor',1,102,2,0);
INSERT INTO "finds" VALUES(40,5,102,'droop',5,102,2,0);
INSERT INTO "finds" VALUES(41,5,102,'reordered',9,102,2,0);
INSERT INTO "finds" VALUES(42,5,102,'peapod',6,102,2,0);
INSERT INTO "finds" VALUES(43,5,102,'eroded',6,102,2,0);
INSERT INTO "finds" VALUES(44,5,102,'earned',6,102,2,0);
INSERT INTO "finds" VALUES(45,5,102,'rend',1,102,2,0);
INSERT INTO "finds" VALUES(46,5,102,'deadened',8,102,2,0);
INSERT INTO "finds" VALUES(47,5,102,'endeared',8,102,2,0);
INSERT INTO "finds" VALUES(48,5,102,'endear',6,102,2,0);
INSERT INTO "finds" VALUES(49,5,102,'peered',6,102,2,0);
INSERT INTO "finds" VALUES(50,5,102,'rapped',6,102,2,0);
INSERT INTO "finds" VALUES(51,5,102,'draped',6,102,2,0);
INSERT INTO "finds" VALUES(52,5,102,'deadpan',7,102,2,0);
INSERT INTO "finds" VALUES(53,5,102,'roared',6,102,2,0);
INSERT INTO "finds" VALUES(54,5,102,'ereader',7,102,2,0);
INSERT INTO "finds" VALUES(55,5,102,'reappeared',10,102,2,0);
INSERT INTO "finds" VALUES(56,5,102,'roped',5,102,2,0);
INSERT INTO "finds" VALUES(57,5,102,'pardon',6,102,2,0);
INSERT INTO "finds" VALUES(58,5,102,'nodded',6,102,2,0);
INSERT INTO "finds" VALUES(59,5,102,'peed',1,102,2,0);
INSERT INTO "finds" VALUES(60,5,102,'door',1,102,2,0);
INSERT INTO "finds" VALUES(61,5,102,'needed',6,102,2,0);
INSERT INTO "finds" VALUES(62,5,102,'reared',6,102,2,0);
INSERT INTO "finds" VALUES(63,5,102,'ponder',6,102,2,0);
INSERT INTO "finds" VALUES(64,5,102,'redone',6,102,2,0);
INSERT INTO "finds" VALUES(65,5,102,'doped',5,102,2,0);
INSERT INTO "finds" VALUES(66,5,102,'adorned',7,102,2,0);
INSERT INTO "finds" VALUES(67,5,102,'penned',6,102,2,0);
INSERT INTO "finds" VALUES(68,5,102,'done',1,102,2,0);
INSERT INTO "finds" VALUES(69,5,102,'neared',6,102,2,0);
INSERT INTO "finds" VALUES(70,5,102,'dreaded',7,102,2,0);
INSERT INTO "finds" VALUES(71,5,102,'errand',6,102,2,0);
INSERT INTO "finds" VALUES(72,5,102,'deepened',8,102,2,0);
INSERT INTO "finds" VALUES(73,5,102,'reaped',6,102,2,0);
INSERT INTO "finds" VALUES(74,5,102,'read',1,102,2,0);
INSERT INTO "finds" VALUES(75,5,102,'dared',5,102,2,0);
INSERT INTO "finds" VALUES(76,5,102,'pander',6,102,2,0);
INSERT INTO "finds" VALUES(77,5,102,'dearer',6,102,2,0);
INSERT INTO "finds" VALUES(78,5,102,'dread',5,102,2,0);
INSERT INTO "finds" VALUES(79,5,102,'papered',7,102,2,0);
INSERT INTO "finds" VALUES(80,5,102,'added',5,102,2,0);
INSERT INTO "finds" VALUES(81,5,102,'redder',6,102,2,0);
INSERT INTO "finds" VALUES(82,5,102,'drape',5,102,2,0);
INSERT INTO "finds" VALUES(83,5,102,'nerd',1,102,2,0);
INSERT INTO "finds" VALUES(84,5,102,'pardoned',15,102,2,0);
INSERT INTO "finds" VALUES(85,5,102,'deeded',6,102,2,0);
INSERT INTO "finds" VALUES(86,5,102,'aped',1,102,2,0);
INSERT INTO "finds" VALUES(87,5,102,'propped',7,102,2,0);
INSERT INTO "finds" VALUES(88,5,102,'rodeo',5,102,2,0);
INSERT INTO "finds" VALUES(89,5,102,'dead',1,102,2,0);
INSERT INTO "finds" VALUES(90,5,102,'need',1,102,2,0);
INSERT INTO "finds" VALUES(91,5,102,'prepared',8,102,2,0);
INSERT INTO "finds" VALUES(92,5,102,'prodded',7,102,2,0);
INSERT INTO "finds" VALUES(93,5,102,'node',1,102,2,0);
INSERT INTO "finds" VALUES(94,5,102,'opened',6,102,2,0);
INSERT INTO "finds" VALUES(95,5,102,'dapper',6,102,2,0);
INSERT INTO "finds" VALUES(96,5,102,'erode',5,102,2,0);
INSERT INTO "finds" VALUES(97,5,102,'deeper',6,102,2,0);
INSERT INTO "finds" VALUES(98,5,102,'redden',6,102,2,0);
INSERT INTO "finds" VALUES(99,5,102,'panned',6,102,2,0);
INSERT INTO "finds" VALUES(100,5,102,'popped',6,102,2,0);
INSERT INTO "finds" VALUES(101,5,102,'append',6,102,2,0);
INSERT INTO "finds" VALUES(102,5,102,'deaden',6,102,2,0);
INSERT INTO "finds" VALUES(103,5,102,'reed',1,102,2,0);
INSERT INTO "finds" VALUES(104,5,102,'pored',5,102,2,0);
INSERT INTO "finds" VALUES(105,5,102,'peppered',8,102,2,0);
INSERT INTO "finds" VALUES(106,5,102,'rode',1,102,2,0);
INSERT INTO "finds" VALUES(107,5,102,'appeared',8,102,2,0);
INSERT INTO "finds" VALUES(108,5,102,'napped',6,102,2,0);
INSERT INTO "finds" VALUES(109,5,102,'doodad',6,102,2,0);
INSERT INTO "finds" VALUES(110,5,102,'deepen',6,102,2,0);
INSERT INTO "finds" VALUES(111,5,102,'adore',5,102,2,0);
INSERT INTO "finds" VALUES(112,5,102,'dropped',7,102,2,0);
INSERT INTO "finds" VALUES(113,5,102,'parade',6,102,2,0);
INSERT INTO "finds" VALUES(114,5,102,'prod',1,102,2,0);
INSERT INTO "finds" VALUES(115,5,102,'reread',6,102,2,0);
INSERT INTO "finds" VALUES(116,5,102,'droned',6,102,2,0);
INSERT INTO "finds" VALUES(117,5,102,'padre',5,102,2,0);
INSERT INTO "finds" VALUES(118,5,102,'adorn',5,102,2,0);
INSERT INTO "finds" VALUES(119,5,102,'ardor',5,102,2,0);
INSERT INTO "finds" VALUES(120,5,102,'deed',1,102,2,0);
INSERT INTO "finds" VALUES(121,5,102,'doer',1,102,2,0);
INSERT INTO "finds" VALUES(122,5,102,'anode',5,102,2,0);
INSERT INTO "finds" VALUES(123,5,102,'ended',5,102,2,0);
INSERT INTO "finds" VALUES(124,5,102,'peeped',6,102,2,0);
INSERT INTO "finds" VALUES(125,5,102,'pared',5,102,2,0);
INSERT INTO "finds" VALUES(126,5,102,'dope',1,102,2,0);
INSERT INTO "finds" VALUES(127,5,102,'appended',8,102,2,0);
INSERT INTO "finds" VALUES(128,5,102,'dare',1,102,2,0);
INSERT INTO "finds" VALUES(129,5,102,'reddened',8,102,2,0);
INSERT INTO "finds" VALUES(130,5,102,'adder',5,102,2,0);
INSERT INTO "finds" VALUES(131,5,102,'reader',6,102,2,0);
INSERT INTO "finds" VALUES(132,5,102,'drop',1,102,2,0);
INSERT INTO "finds" VALUES(133,5,102,'reopened',8,102,2,0);
INSERT INTO "finds" VALUES(134,5,102,'road',1,102,2,0);
INSERT INTO "finds" VALUES(135,5,102,'reorder',7,102,2,0);
INSERT INTO "finds" VALUES(136,5,102,'deep',1,102,2,0);
INSERT INTO "finds" VALUES(137,5,102,'eared',5,102,2,0);
INSERT INTO "finds" VALUES(138,5,102,'drone',5,102,2,0);
INSERT INTO "finds" VALUES(139,5,102,'paraded',7,102,2,0);
INSERT INTO "finds" VALUES(140,5,102,'order',5,102,2,0);
INSERT INTO "finds" VALUES(141,5,102,'panda',5,102,2,0);
INSERT INTO "finds" VALUES(142,5,101,'drop',1,101,3,0);
CREATE TABLE found_words (
	round_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	finders INTEGER NOT NULL, 
	first_finder_id BIGINT, 
	PRIMARY KEY (round_id, word), 
	FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE
);
INSERT INTO "found_words" VALUES(1,'cloth',3,101);
INSERT INTO "found_words" VALUES(1,'echo',1,NULL);
INSERT INTO "found_words" VALUES(1,'chocolate',1,102);
INSERT INTO "found_words" VALUES(2,'buck',2,102);
INSERT INTO "found_words" VALUES(2,'blub',1,101);
INSERT INTO "found_words" VALUES(3,'drawing',1,102);
INSERT INTO "found_words" VALUES(5,'erred',1,102);
INSERT INTO "found_words" VALUES(5,'dodo',1,102);
INSERT INTO "found_words" VALUES(5,'depended',1,102);
INSERT INTO "found_words" VALUES(5,'preened',1,102);
INSERT INTO "found_words" VALUES(5,'donor',1,102);
INSERT INTO "found_words" VALUES(5,'pepped',1,102);
INSERT INTO "found_words" VALUES(5,'depend',1,102);
INSERT INTO "found_words" VALUES(5,'preorder',1,102);
INSERT INTO "found_words" VALUES(5,'adored',1,102);
INSERT INTO "found_words" VALUES(5,'dear',1,102);
INSERT INTO "found_words" VALUES(5,'preordered',1,102);
INSERT INTO "found_words" VALUES(5,'pandered',1,102);
INSERT INTO "found_words" VALUES(5,'drooped',1,102);
INSERT INTO "found_words" VALUES(5,'pooped',1,102);
INSERT INTO "found_words" VALUES(5,'redo',1,102);
INSERT INTO "found_words" VALUES(5,'deer',1,102);
INSERT INTO "found_words" VALUES(5,'dropper',1,102);
INSERT INTO "found_words" VALUES(5,'dean',1,102);
INSERT INTO "found_words" VALUES(5,'pondered',1,102);
INSERT INTO "found_words" VALUES(5,'rendered',1,102);
INSERT INTO "found_words" VALUES(5,'radon',1,102);
INSERT INTO "found_words" VALUES(5,'ordered',1,102);
INSERT INTO "found_words" VALUES(5,'render',1,102);
INSERT INTO "found_words" VALUES(5,'donned',1,102);
INSERT INTO "found_words" VALUES(5,'pond',1,102);
INSERT INTO "found_words" VALUES(5,'prepped',1,102);
INSERT INTO "found_words" VALUES(5,'deadpanned',1,102);
INSERT INTO "found_words" VALUES(5,'padded',1,102);
INSERT INTO "found_words" VALUES(5,'odor',1,102);
INSERT INTO "found_words" VALUES(5,'droop',1,102);
INSERT INTO "found_words" VALUES(5,'reordered',1,102);
INSERT INTO "found_words" VALUES(5,'peapod',1,102);
INSERT INTO "found_words" VALUES(5,'eroded',1,102);
INSERT INTO "found_words" VALUES(5,'earned',1,102);
INSERT INTO "found_words" VALUES(5,'rend',1,102);
INSERT INTO "found_words" VALUES(5,'deadened',1,102);
INSERT INTO "found_words" VALUES(5,'endeared',1,102);
INSERT INTO "found_words" VALUES(5,'endear',1,102);
INSERT INTO "found_words" VALUES(5,'peered',1,102);
INSERT INTO "found_words" VALUES(5,'rapped',1,102);
INSERT INTO "found_words" VALUES(5,'draped',1,102);
INSERT INTO "found_words" VALUES(5,'deadpan',1,102);
INSERT INTO "found_words" VALUES(5,'roared',1,102);
INSERT INTO "found_words" VALUES(5,'ereader',1,102);
INSERT INTO "found_words" VALUES(5,'reappeared',1,102);
INSERT INTO "found_words" VALUES(5,'roped',1,102);
INSERT INTO "found_words" VALUES(5,'pardon',1,102);
INSERT INTO "found_words" VALUES(5,'nodded',1,102);
INSERT INTO "found_words" VALUES(5,'peed',1,102);
INSERT INTO "found_words" VALUES(5,'door',1,102);
INSERT INTO "found_words" VALUES(5,'needed',1,102);
INSERT INTO "found_words" VALUES(5,'reared',1,102);
INSERT INTO "found_words" VALUES(5,'ponder',1,102);
INSERT INTO "found_words" VALUES(5,'redone',1,102);
INSERT INTO "found_words" VALUES(5,'doped',1,102);
INSERT INTO "found_words" VALUES(5,'adorned',1,102);
INSERT INTO "found_words" VALUES(5,'penned',1,102);
INSERT INTO "found_words" VALUES(5,'done',1,102);
INSERT INTO "found_words" VALUES(5,'neared',1,102);
INSERT INTO "found_words" VALUES(5,'dreaded',1,102);
INSERT INTO "found_words" VALUES(5,'errand',1,102);
INSERT INTO "found_words" VALUES(5,'deepened',1,102);
INSERT INTO "found_words" VALUES(5,'reaped',1,102);
INSERT INTO "found_words" VALUES(5,'read',1,102);
INSERT INTO "found_words" VALUES(5,'dared',1,102);
INSERT INTO "found_words" VALUES(5,'pander',1,102);
INSERT INTO "found_words" VALUES(5,'dearer',1,102);
INSERT INTO "found_words" VALUES(5,'dread',1,102);
INSERT INTO "found_words" VALUES(5,'papered',1,102);
INSERT INTO "found_words" VALUES(5,'added',1,102);
INSERT INTO "found_words" VALUES(5,'redder',1,102);
INSERT INTO "found_words" VALUES(5,'drape',1,102);
INSERT INTO "found_words" VALUES(5,'nerd',1,102);
INSERT INTO "found_words" VALUES(5,'pardoned',1,102);
INSERT INTO "found_words" VALUES(5,'deeded',1,102);
INSERT INTO "found_words" VALUES(5,'aped',1,102);
INSERT INTO "found_words" VALUES(5,'propped',1,102);
INSERT INTO "found_words" VALUES(5,'rodeo',1,102);
INSERT INTO "found_words" VALUES(5,'dead',1,102);
INSERT INTO "found_words" VALUES(5,'need',1,102);
INSERT INTO "found_words" VALUES(5,'prepared',1,102);
INSERT INTO "found_words" VALUES(5,'prodded',1,102);
INSERT INTO "found_words" VALUES(5,'node',1,102);
INSERT INTO "found_words" VALUES(5,'opened',1,102);
INSERT INTO "found_words" VALUES(5,'dapper',1,102);
INSERT INTO "found_words" VALUES(5,'erode',1,102);
INSERT INTO "found_words" VALUES(5,'deeper',1,102);
INSERT INTO "found_words" VALUES(5,'redden',1,102);
INSERT INTO "found_words" VALUES(5,'panned',1,102);
INSERT INTO "found_words" VALUES(5,'popped',1,102);
INSERT INTO "found_words" VALUES(5,'append',1,102);
INSERT INTO "found_words" VALUES(5,'deaden',1,102);
INSERT INTO "found_words" VALUES(5,'reed',1,102);
INSERT INTO "found_words" VALUES(5,'pored',1,102);
INSERT INTO "found_words" VALUES(5,'peppered',1,102);
INSERT INTO "found_words" VALUES(5,'rode',1,102);
INSERT INTO "found_words" VALUES(5,'appeared',1,102);
INSERT INTO "found_words" VALUES(5,'napped',1,102);
INSERT INTO "found_words" VALUES(5,'doodad',1,102);
INSERT INTO "found_words" VALUES(5,'deepen',1,102);
INSERT INTO "found_words" VALUES(5,'adore',1,102);
INSERT INTO "found_words" VALUES(5,'dropped',1,102);
INSERT INTO "found_words" VALUES(5,'parade',1,102);
INSERT INTO "found_words" VALUES(5,'prod',1,102);
INSERT INTO "found_words" VALUES(5,'reread',1,102);
INSERT INTO "found_words" VALUES(5,'droned',1,102);
INSERT INTO "found_words" VALUES(5,'padre',1,102);
INSERT INTO "found_words" VALUES(5,'adorn',1,102);
INSERT INTO "found_words" VALUES(5,'ardor',1,102);
INSERT INTO "found_words" VALUES(5,'deed',1,102);
INSERT INTO "found_words" VALUES(5,'doer',1,102);
INSERT INTO "found_words" VALUES(5,'anode',1,102);
INSERT INTO "found_words" VALUES(5,'ended',1,102);
INSERT INTO "found_words" VALUES(5,'peeped',1,102);
INSERT INTO "found_words" VALUES(5,'pared',1,102);
INSERT INTO "found_words" VALUES(5,'dope',1,102);
INSERT INTO "found_words" VALUES(5,'appended',1,102);
INSERT INTO "found_words" VALUES(5,'dare',1,102);
INSERT INTO "found_words" VALUES(5,'reddened',1,102);
INSERT INTO "found_words" VALUES(5,'adder',1,102);
INSERT INTO "found_words" VALUES(5,'reader',1,102);
INSERT INTO "found_words" VALUES(5,'drop',2,102);
INSERT INTO "found_words" VALUES(5,'reopened',1,102);
INSERT INTO "found_words" VALUES(5,'road',1,102);
INSERT INTO "found_words" VALUES(5,'reorder',1,102);
INSERT INTO "found_words" VALUES(5,'deep',1,102);
INSERT INTO "found_words" VALUES(5,'eared',1,102);
INSERT INTO "found_words" VALUES(5,'drone',1,102);
INSERT INTO "found_words" VALUES(5,'paraded',1,102);
INSERT INTO "found_words" VALUES(5,'order',1,102);
INSERT INTO "found_words" VALUES(5,'panda',1,102);
CREATE TABLE house_words (
	guild_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	allowed BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id, word), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "house_words" VALUES(2305843009213693952,'darned',0);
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
INSERT INTO "players" VALUES(2305843009213693952,101,'player 101',6,2,0,2,2,2,1);
INSERT INTO "players" VALUES(2305843009213693952,102,'player 102',36,4,2,3,3,3,0);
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
INSERT INTO "puzzles" VALUES(1,'honeycomb','c','aehlot','engine',289,'acetate ache achoo alcohol allocate attach attache cacao cache cachet call catcall catch catchall cattle cell cello chalet chat cheat cheetah chocolate cleat clot cloth clothe coach coal coat coca cochlea cocoa cola collate collect colt cool coot each echo elect etch hatch hatchet hellcat hooch lace lactate latch leach leech local locale locate loch loco ocelot octet taco tact talc teach tech thatch toothache','aceta acetal acta ahchoo atoc caca cachaca cachalot cacholot cacolet caeca caecal cahoot calaloo calathea calc calceate calceolate caleche calla callaloo callet calo calotte caltha catalo cate catechol cathect cathole cattalo ceca cecal cella cellae celt cete chaat chaeta chaetae chaetal chalah chaleh challa challah challot challoth chalot chaloth chao chatta chattel chela chelae chelate chetah cheth choc chocho choco chola cholate cholla choochoo chota chott clach cleche cloaca cloacae cloacal cloche cloot clote coachee coact coala coalhole coatee coccal cocco cochleae cochleate coco cocotte coho cohoe collet collocate colocate coocoo cooee coolth cootch cote coteach cotelette coth cott cotta cottae cotte ecce ecco eche echelle echolocate echt eclat elchee electee hachoo halacha halachot halachoth hatchel hech hootch hotch lacet lacteal latchet leachate lech leechee letch loach loca locellate lolcat ocellate oche octa octal octett octette ootheca oothecae oothecal tace tacet tach tache tacho teacloth tecta tectal telco theca thecae thecal thecate thetch toccata toccate toccatella toco');
INSERT INTO "puzzles" VALUES(2,'honeycomb','u','bcklmy','engine',68,'bubbly buck bulb bulk bulky bull bully club cluck cubby cull luck lucky lull muck mucky mull mummy muumuu yuck yucky yummy','blub bubby bubu bucku bulbul clubby clucky cuck cully culm kuku lulu lummy muckluck mucluc mukluk mulmul mulmull mumbly mumm mumu yukky');
INSERT INTO "puzzles" VALUES(3,'honeycomb','d','aginrw','engine',243,'adding aiding arid award awarding dang daring darn darning dawn dawning digging ding dinging dining drag dragging drain draining draw drawing drawn grad grading grand granddad grid grind grinding inward nada radar radii raid raiding ridding riding rigid rind wadding wading wand ward warding wind winding windward','adaw adrad adward aggada aggrading airdrawn airward ardri argand dada dagga dagging danging darg darga darraign dawg dawing diagrid diarian dinar dinning diwan drad dwang dwining gaddi gadding gadi gadid gaid garda gardai gawd giardia gird girding gradin gradini grandad gridding griding gwiniad igad indign indrawing indrawn indri inwind inwinding irid iridian nadir naiad nandin nandina nard narding nidi niding niggard niggarding radding radian rand randan randing ranid ridging rinding wadd wadi wanding warrand windring wingding');
INSERT INTO "puzzles" VALUES(5,'honeycomb','d','aenopr','player',693,'added adder adore adored adorn adorned anode aped appeared append appended ardor dapper dare dared dead deaden deadened deadpan deadpanned dean dear dearer deed deeded deep deepen deepened deeper deer depend depended dodo doer done donned donor doodad door dope doped drape draped dread dreaded drone droned droop drooped drop dropped dropper eared earned endear endeared ended ereader erode eroded errand erred napped neared need needed nerd nodded node odor opened order ordered padded padre panda pander pandered panned papered parade paraded pardon pardoned pared peapod peed peeped peered penned pepped peppered pond ponder pondered pooped popped pored preened preorder preordered prepared prepped prod prodded propped radon rapped read reader reaped reappeared reared redden reddened redder redo redone reed rend render rendered reopened reorder reordered reread road roared rode rodeo roped','addend addenda adorer adorner adread adred aneared anend apadana apod apode aproned aread ared aredd arede arreede arreeded dado dadoed dapped dapperer darer deaded deadend deadener deader deadpanner deaned deaner deare dearn deepener denar dendron dene denned deodand deodar deodara depone deponed dere derp doddard dodded dodder doddered dodderer dona donder dondered donee donne donnee donnerd donnered doodoo doona doored doorn dopa doper dopped dopper dorad dorado dore doree dorp dorper dorr drap draper drapped dreader drear dree dreed droner eard earded eardrop eddo ender enderon endopod endpaper ennead epode erned nandoo napooed nardoo neaped needer neoned nerded nodder nonreader nooned oared odder odea odeon odored onned oped operand orad orderer ordo oread pada padder paderero padrone paedo panada pand pandan panderer pandoor pandora pandore pandoro pandrop paned papad papped parader parador paradrop paradropped pard parded pardee pardner pardoner parped parpend parred peaned pedder pederero pedo pedrero peened pend pended pened pennoned peraeopod perdendo pereopod perpend perpended podded ponded ponderer pood pooed prad preed preneed prepend preponed preprepared prerendered prodder propend propended propodeon proponed rando raped rared readd readded readorn readorned redan redd redded reddenda reddendo rede redear reded redon redonned reearned reeded reeden rended renderer repand repapered reponed repped roadeo rodded roded rodeoed roed ronde rondo roneoed rood rooed rooped');
INSERT INTO "puzzles" VALUES(6,'honeycomb','d','cinotu','player',134,'condition condo conduct conduction conduit diction dino ditto donut duct dunno idiot idiotic indict induct induction outdid outdo udon undid undo','coccid coccoid codon conducti conoid conoidic cottid cottoid dicot dido dinic dint ditt docu doit doitit donnot doocot douc dout duci duit dunitic dunt idioticon indiction iodic iodid iodin nitid noctuid noctuoid nodi nonconduction notodontid odic odontoid oidioid ootd ootid tind tondi tondino tondo tund tundun');
CREATE TABLE refused_words (
	guild_id BIGINT NOT NULL, 
	word TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, word), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
CREATE TABLE removals (
	message_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	PRIMARY KEY (message_id), 
	FOREIGN KEY(guild_id) REFERENCES servers (guild_id) ON DELETE CASCADE
);
INSERT INTO "removals" VALUES(1152921504606846978,2305843009213693952,5,1801440005000);
INSERT INTO "removals" VALUES(1152921504606846979,2305843009213693952,5,1801440005000);
INSERT INTO "removals" VALUES(1152921504606846980,2305843009213693952,5,1801440005000);
INSERT INTO "removals" VALUES(1152921504606846983,2305843009213693952,5,1801526405000);
INSERT INTO "removals" VALUES(1152921504606846984,2305843009213693952,5,1801526405000);
INSERT INTO "removals" VALUES(1152921504606846987,2305843009213693952,5,1801612805000);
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
INSERT INTO "results" VALUES(1,101,2305843009213693952,'2027-02-01',5,1,0,0,'cloth',5,0);
INSERT INTO "results" VALUES(1,102,2305843009213693952,'2027-02-01',21,2,1,2,'chocolate',16,0);
INSERT INTO "results" VALUES(2,102,2305843009213693952,'2027-02-02',1,1,0,1,'buck',1,0);
INSERT INTO "results" VALUES(2,101,2305843009213693952,'2027-02-02',1,1,0,1,'buck',1,1);
INSERT INTO "results" VALUES(3,102,2305843009213693952,'2027-02-03',14,1,1,2,'drawing',14,0);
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
INSERT INTO "rounds" VALUES(1,2305843009213693952,1,'2027-02-01','together',0,1801440000000,1801526400000,5,1,2,1,'daily','tiebreak',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(2,2305843009213693952,2,'2027-02-02','together',0,1801526400000,1801612800000,5,1,1,2,'daily','tiebreak',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(3,2305843009213693952,3,'2027-02-03','together',0,1801612800000,1801699200000,4,0,2,3,'daily','tiebreak',NULL,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(4,NULL,0,'2027-02-03','solo',0,1801612800000,1833148800000,2,0,0,6,'practice','tiebreak',101,2305843009213693952,NULL,NULL);
INSERT INTO "rounds" VALUES(5,2305843009213693952,0,NULL,'race',0,1801612800000,1801699200000,2,0,0,5,'challenge','tiebreak',NULL,NULL,101,'Setter');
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
INSERT INTO "servers" VALUES(2305843009213693952,5,'00:00:00.000000','UTC','together','honeycomb','classic','us',NULL,0,0,'2027-02-03',1801699200000,0,NULL,NULL,'tiebreak','few',1,0,1,7,NULL,'2027-02-02');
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
INSERT INTO "side_results" VALUES(4,101,'Player',7,1,0,2,0);
INSERT INTO "side_results" VALUES(5,102,'Player',693,131,1,9,0);
INSERT INTO "side_results" VALUES(5,101,'Player',1,1,0,0,0);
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
INSERT INTO "sqlite_sequence" VALUES('rounds',5);
COMMIT;
