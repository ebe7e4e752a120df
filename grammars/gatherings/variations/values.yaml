# More values for each field. Training puts them in place of those that begin in the same way.
names:
  society: Adelaide Agatha Amelia Annabel Antonia Barbara Beatrix Camilla Cassandra Charity Clarissa Cordelia Delia
    Edith Eleanor Emmeline Esther Eugenia Evelina Faith Felicity Flora Frances Gertrude Grace Helena Hester Honoria
    Hope Imogen Isadora Jemima Julia Laetitia Lavinia Leonora Lettice Lucasta Mabel Matilda Maude Mercy Millicent
    Nell Octavia Olympia Patience Perpetua Prudence Rose Selina Sybil Tabitha Thomasina Ursula Verity Violet
    Winifred Abernathy Aldous Applegarth Barrow Bellamy Blythe Cardew Carstairs Chetwynd Crouch Dacre Danvers
    Eversley Fanshawe Fortescue Frome Gage Garland Hatch Haverill Ingram Jervis Knox Lacey Loftus Marchbanks Mowbray
    Nettleship Orde Pell Plumtree Quennell Rook Sallow Sedley Stroud Tilbury Trent Upjohn Verrall Wick Yardley
  conscience: Ash Axle Badger Banjo Blue Boone Brick Buck Button Cactus Cipher Clover Comet Copper Cricket Crow Dagger
    Domino Dusty Echo Ember Fable Fennec Flick Fox Gecko Ghost Glitch Grit Halo Harrow Hawk Ivy Jackal Jet Jinx Kite
    Lantern Lark Lucky Mako Match Moss Nickel Nova Onyx Patch Pepper Pilgrim Pixel Radio Ratchet Rio Rust Sable
    Saint Scout Shiv Slate Sparks Static Switch Tank Thorn Tinker Torch Vesper Whisper Wolf Zero Adeyemi Alvarez
    Bianchi Chowdhury Dubois Eze Farouk Gupta Haddad Ishikawa Kowalski Lindqvist Mbeki Nakamura Ortega Petrov Reyes
    Sato Tanaka Valdez Wu Yilmaz
  master: Awl Barnacle Bellows Blot Bramble Brine Burr Candle Cinder Clod Cobweb Crumb Damp Dregs Drip Ferret Flinch
    Fungus Gallows Gimlet Gnat Grease Hob Husk Inkwell Knuckle Ladle Leech Lint Lump Maggot Midge Mildew Mould Mutton
    Nib Peg Pewter Pinch Pocket Rag Rind Scab Scuttle Skulk Sludge Smudge Soot Spindle Splinter Stitch Stump Suet
    Thimble Toad Twig Wart Weevil Whelk Agnes Anton Berta Bruno Dorota Emil Greta Hanne Ilse Jakob Katya Lise Marta
    Milos Nils Otto Pavel Rosa Stefan Tilda Ulrich Vera Wim Zofia
  player: Abdul Abi Aisha Alan Alice Amir Andy Angus Anna Baz Ben Bev Bilal Bob Cara Carlos Cath Chen Chloe Chris Dan
    Dave Dee Diego Ed Elena Emeka Eve Fatima Finn Fran Gareth Gemma Gus Hana Harry Hugo Ian Imran Jack Jade Jan Jess
    Jin Jo Jorge Kat Keisha Ken Kim Kwame Lars Laura Leo Liz Luis Mags Malik Mark Maya Meg Mike Min Nadia Nat Nick
    Noor Olly Omar Pam Pete Phil Rach Raj Rob Ros Sam Sara Seb Sue Tam Ted Tess Tom Uma Val Vic Will Yuki Zoe
values:
  virtue: [her patience, her singing, her honesty, her kindness to servants, her seat on a horse, her French, her wit,
    her head for figures, her courage, her roses, her handwriting, her silence, her way with children, her loyalty,
    her terrible puns, her calm in a crisis, her Greek, her dancing, her frankness, her harp, her thrift, candour,
    generosity, good sense, modesty, cheerfulness, constancy, tact, curiosity, discretion, a sweet temper, a fine ear,
    a soft heart, a quick tongue, she never gossips, she listens, she argues back, she can mend anything,
    she reads to the blind, she is never seasick, she remembers every birthday, she tells him when he's wrong,
    she shoots better than he does, she keeps bees, she forgives everybody, she walks everywhere,
    the way she reads aloud, the way she laughs at him, how she treats her aunt, how brave she is, plays the cello,
    knows all the stars, nursing the sick, telling the truth]
  fault: [vanity, pride, envy, sloth, greed, temper, spite, gluttony, impatience, cowardice, extravagance, obstinacy,
    sarcasm, nosiness, hypochondria, meanness, gambling, meddling, flirting, eavesdropping, sulking, boasting, lying,
    matchmaking, interrupting, showing off, reading other people's letters, her temper, her tongue, her debts,
    a love of cards, a short fuse, a sweet tooth, she holds grudges, she cheats at whist, she is always late,
    she can't keep a secret, she believes everything she reads, she corrects everyone, she never apologises,
    she faints for attention, she judges people by their boots, she borrows and never returns, she exaggerates,
    she has to win, she spends like a duchess, bossy, stubborn, tactless, nosy, gullible, too proud, steals spoons,
    bears a grudge, talks too much, laughs at funerals]
  unmarried_because: [she has no dowry, she turned down three men, her father gambled it all away, her mother won't part with her,
    she was jilted at the altar, she is nursing her father, the estate is entailed, her brother frightens them off,
    she's too clever, nobody has asked, there was a scandal in Brighton, she is in mourning, he went to India and never wrote,
    he married her cousin, her family are in trade, she lives miles from anywhere, she loses her fortune if she marries,
    she's only just out of the schoolroom, her sister eloped, she took a vow, she's waiting for a sailor, she's a governess,
    she is six feet tall, her aunt disapproves of everyone, the last one died of a chill, the bank failed,
    they can't afford a season, she keeps house for her uncle, she writes novels, no money, no fortune at all,
    a broken engagement, a ruined reputation, too fussy, too shy to speak, five brothers, smallpox, poverty]
  plot_points: [a quarrel at the assembly, a lost letter, a rescue from a bull, a dance in the rain, a shared umbrella,
    a misdelivered parcel, a night snowed in, a rival from London, a proposal refused, a fall from a ladder, an inheritance,
    an overheard insult, an apology, the picnic, the regatta, the harvest supper, they meet at a funeral, they are locked in the library,
    he loses his money, he saves her dog, she reads his diary, she insults his mother, getting lost in the maze]
  noble_aspiration: [to find a cure, to free the prisoners, to rebuild the bridge, to clear her father's name, to end the feud,
    to bring the herd home, to keep the clinic open, to pay back everyone he robbed, to raise his niece, to tell the truth in print,
    to replant the forest, to get the refugees over the border, to bury the dead properly, to unionise the docks,
    to keep the lights on, to find the missing children, to make amends, to save the library, to stop the war,
    protect the village, feed the camp, find her sister, get everybody out alive, build a hospital, keep his promise,
    bring back the radio, teach the kids to read, put his daughter through college, expose the company, save the reef,
    reuniting the family, mapping a safe road, looking after the old people, saving the farm, justice for the miners,
    peace, a home for every orphan, a fair election, the truth about the fire, nobody goes hungry again]
  dark_desire: [to be king, to live forever, to see his brother ruined, to be feared, to burn it all down, to run off with the money,
    to own the only well, to poison the bishop, to take the credit, to be famous, to sell them all out, to have her rival's life,
    to watch him beg, to be left alone with the gold, to get her old job back at any price, to start a cult, to be obeyed,
    kill the man who sacked him, steal the ship, take over the gang, drink the cellar dry, seduce the captain's wife,
    keep the cure for herself, make them all pay, rule the valley, desert, read everyone's mail, get rich, wreck the wedding,
    hoarding the medicine, eating people, being adored, hurting things, stealing the relic, revenge, power, money, fame,
    revenge on her mother, a throne, a statue in the square, the inheritance, his best friend's wife, total control]
  more_than_human: ["can smell fear, unless it is snowing", "can lift a cart, except on Sundays", "hears everything in the house, except the Master",
    "can open any lock, unless somebody is watching", "never sleeps, except in church", "can mimic any voice, except a child's",
    "sees in the dark, unless there's a moon", "can talk to rats, except when he's hungry", "is stronger than ten men, unless a woman is crying",
    "can squeeze through any gap, except after supper", "remembers everything, except faces", "runs faster than a horse, but not downhill",
    "can't be burnt, except by candles", "can track anyone, unless they cross water", "feels no pain, except in daylight",
    "walks without a sound, unless she's carrying something", "can calm any animal, except geese", "can forge any hand, unless he is sober",
    "knows when people will die, except those she loves", "breathes underwater, unless it's salt", "can carry anything, unless it's alive"]
  less_than_human: ["can't speak, except in song", "limps, except when dancing", "is terrified of doors, unless somebody holds his hand",
    "can't bear daylight, except through glass", "has no face, except in mirrors", "is deaf, except to whispers",
    "drools, unless he's praying", "can't tell a lie, except to children", "crawls everywhere, unless there's music",
    "forgets his own name, except at night", "can't touch anyone, unless they're asleep", "frightens horses, except white ones",
    "eats only scraps, unless she's invited", "is covered in boils, except at Easter", "can't count, except money",
    "shakes all over, unless he's holding a knife", "laughs at the wrong time, except at jokes", "can't go outdoors, unless it's foggy",
    "repeats whatever was last said, except when angry", "is always freezing, except near the ovens", "can only whisper, but not to dogs"]
  master.needs: [fresh blood, children's teeth, hair, bodies from the churchyard, their dreams, tears, voices, eyes, brides, bones,
    a heart every month, an audience, the town's clocks]
  master.wants: [to be admitted to the Academy, to bring back his wife, to live forever, to shame his old teacher, to be loved,
    recognition, a medal from the Emperor, the respect of the Royal Society, an invitation to court, her daughter's forgiveness]
  want: [a loan, an introduction, an apology, a dance, her silence, her help, her brother's address, her opinion of his poems,
    the letters back, to be forgiven, to borrow the carriage, to be her bridesmaid, to stop visiting, money, advice]
labels:
  name: [name]
  lover: [Lover, gentleman, intended, love interest]
  virtue: [Virtue]
  fault: [Fault, flaw]
  unmarried_because: [reason for being single, reason she's unmarried]
  noble_aspiration: [noble aspiration, aspiration, good one, noble thing]
  dark_desire: [dark desire, desire, bad one, dark side]
  more_than_human: [More than Human, More]
  less_than_human: [Less than Human, Less]
  self_loathing: [Self-loathing, loathing]
  weariness: [Weariness]
  connections: [Connection]
  plot_points: [plot point]
