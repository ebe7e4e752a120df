# What words mean, for matching a question to a fact and fitting a player's words into a sentence.
# Words are compared by their stems, so one form of each will do.

# They say nothing about which fact is wanted.
empty_words: >-
  narrator tell remind remember recall forget forgot forgotten know knew say said mention decide
  establish note noted notes write wrote written look read list give again anything everything thing stuff
  matter wrong deal happen happened happening exactly actually really currently current present moment
  right far yet ever already still both whom whose kindly pray sorry wait quick quickly thanks thank
  suppose supposed meant mean kind sort like let put pick picked story game character lady ladies heroine
  minion person guy fellow chap bloke woman man among around round else much many way bit think need
  find found back earlier last time tonight today completely able possibly information info detail fact
  record learn learnt hear heard two three four use used got gotten keep kept make take took
  come came went gone being done ones anywhere somewhere bother whether okay hey hi so yeah there
  care longing hope reckon famed properly circumstance case condition exception fail stop allow able
  anyone anybody someone somebody something one belong involve connect responsible charge known sure
  want wish please first originally usually generally apparently girl odd unusual interesting notable peculiar under over upon within across against through during

# Little words that still tell one note from another.
telling_little_words: "no not never nobody nothing without one"
# They point at a note, and are not its words.
note_words: the that this my our note last latest previous
# "The same room" is the last scene's place, and "the same inn as Tuesday" is not.
same_place_words: same place room spot location setting house last time scene

# They only look like one who loves or shows.
no_doers: lover shower corner mother flower number
# Forms that a stemmer does not join.
irregular: {sink: sank sunk, steal: stole stolen, hide: hid hidden, see: saw seen, buy: bought, sell: sold,
  break: broke broken, sleep: slept, lose: lost, send: sent, die: dead death dying, lie: lying liar,
  child: children, burn: burnt, bury: burial, speak: spoke spoken speech, run: ran, fight: fought,
  catch: caught, bring: brought, leave: left, hold: held, drink: drank drunk, eat: ate eaten,
  light: lit, dig: dug, fall: fell fallen, pay: paid, meet: met, fly: flew, swim: swam, win: won,
  wife: wives, wolf: wolves, thief: thieves theft, tooth: teeth, foot: feet, knife: knives, mouse: mice,
  strong: strength, proud: pride, vain: vanity, marry: marriage, ride: rode, sing: sang song,
  teach: taught, wear: wore, shoot: shot, bite: bit bitten, swear: swore sworn, draw: drew drawn}

# Words that ask for a field. Those before the bar are its proper names.
fields:
  lover: lover intended beau sweetheart | suitor destined beloved admirer fiance gentleman court crush fancy sweet pair match bloke chap fella marry
  virtue: virtue | merit prize quality admire redeeming feature strength asset charm best trait attractive value
  fault: fault flaw | vice failing weakness problem defect shortcoming sin bad worst habit foible trait
  unmarried_because: unwed unmarried | single spinster shelf wed never married husband maid
  plot_points: plot romance | milestone arc begin start first last beat
  next_plot_point: plot romance | next still reach left due upcoming beat
  progress: plot progress | many far single any ahead behind most fewest lead already
  wants: '| want wish favour'
  rumours: rumour gossip | whisper scandal slander lie spread
  conventions: convention | etiquette breach faux pas gaffe blunder scold rebuke propriety
  blame: '| blame scapegoat accuse'
  resting: resting | respite indisposed act
  manners: manners | courtesy polite rude honorific lapse
  custody: phone |
  noble_aspiration: aspiration | noble ideal white aspire purpose higher cause drive goal motive motivation dream stand good better virtue
  dark_desire: desire | dark temptation tempt black crave selfish drive motive motivation vice bad worse side weakness sin
  purse: purse | stake balance
  last_draw: '| draw gut run'
  last_contest: '| contest win lose'
  efforts: '| counsel meditate'
  more_than_human: '| trait power gift talent special ability knack superpower skill'
  less_than_human: '| trait affliction curse weakness drawback handicap flaw limitation disability deformity'
  connections: connection | townsfolk friend town fond dear overture villager people
  self_loathing: loathing |
  weariness: weariness | weary tired exhausted fatigue
  love: love |
  orders: order errand instruction | command task mission job assignment chore
  standing: '| captive captured horror rebel prisoner'
  pools: dice pool | roll
  master.name: '| master serve'
  master.needs: '| need require demand'
  master.wants: '| want ambition goal aim desire'
  master.fear: fear | scary frightening terrifying
  reason: reason |
  town: '| town village'
  place: '| scene location setting action room'
  nickname: nickname |
  about: description |

# With one of these, a question may name two fields, or mean both of a pair.
joining_words: and both or higher lower greater bigger
pairing_words: both two torn between traits drives motives motivations sides
pairs: [[noble_aspiration, dark_desire], [more_than_human, less_than_human]]
comparing_words: most least best worst more less fewer lead leading ahead behind last top bottom winning higher lower worse better or
nothing_words: none zero no not
# The fields in which people can be compared.
spending_words: spent spend staked used
counted_fields: manners progress rumours conventions blame purse love weariness self_loathing
everyone_words: all each everyone everybody

# How a field is named when one answer gives several.
labels:
  lover: [lover, destined lover, intended, beau]
  virtue: [virtue]
  fault: [fault, flaw]
  plot_points: [plot points]
  nickname: [nickname]
  noble_aspiration: [noble aspiration, aspiration]
  dark_desire: [dark desire, desire]
  more_than_human: [more than human]
  less_than_human: [less than human]
  connections: [connections]
  self_loathing: [self-loathing, self loathing]
  weariness: [weariness]
  master.fear: [fear]
  reason: [reason]
  town: [town]

alike:
  - afraid terrified scared frightened fear dread phobia
  - owe debt borrow loan lend creditor
  - money cash rich wealth fortune gold coin greed pound guinea shilling dollar
  - gamble cards dice wager bet whist
  - steal rob thief pinch nick pilfer burgle swipe
  - kill murder slay assassinate
  - die perish decease
  - hide conceal stash secrete bury
  - watch look see observe stare witness
  - smell scent nose sniff track
  - walk run limp lame
  - speak talk mute voice
  - lie falsehood fib untruth
  - honest candour truthful frank
  - brave courage bold fearless
  - angry temper rage fury
  - pry nosy snoop curious meddle interfere
  - envy jealous
  - proud haughty arrogant
  - vain conceited
  - kind generous charity
  - clever wit smart
  - marry wed husband wife spouse
  - engaged betrothed
  - live dwell reside lodge home stay
  - own belong possess
  - ship boat vessel ferry sloop frigate
  - sink wreck founder
  - burn fire arson blaze
  - lawyer attorney solicitor barrister
  - doctor physician surgeon medic
  - apothecary chemist pharmacist druggist
  - priest parson vicar curate clergyman rector reverend pastor father
  - inn tavern pub alehouse innkeeper landlord landlady
  - police constable sheriff marshal lawman
  - servant maid footman butler valet
  - letter message post
  - ball dance assembly
  - ill sick fever disease plague unwell
  - heal cure nurse
  - strong lift
  - unseen invisible sneak stealth
  - beast animal creature
  - mimic imitate impersonate
  - lock door key
  - break smash shatter clumsy drop
  - fetch bring collect
  - kidnap abduct snatch
  - revenge vengeance avenge
  - rule power control command
  - famous fame glory renown worship admire
  - protect guard defend save
  - child kid orphan
  - sell trade deal merchant vendor
  - piano pianoforte music
  - paint art portrait
  - water river sea lake
  - light candle lamp lantern
  - daylight day sun
  - night dark
  - holy church sacred
  - quarrel argument row dispute
  - leave depart sail
  - arrive return due
  - drink drunk alcohol gin
  - deaf ear
  - blind eye
  - password code
  - bear stand endure tolerate
  - dig tunnel burrow
  - climb scale
  - forget memory
  - shelter refuge
  - shame humiliate disgrace
  - shy timid bashful
  - stubborn obstinate headstrong
  - lazy idle sloth
  - extravagant spend spendthrift
  - loyal faithful constancy
  - chatter gossip blab secret
  - sing song hum
  - horse mare stallion pony ride
  - gun pistol rifle revolver shoot
  - grave tomb corpse body cemetery
  - poison venom
  - mayor burgomaster
  - sibling brother sister
  - parent father mother papa mama
  - see sight vision
  - hear listen eavesdrop overhear
  - fast quick swift speed
  - free liberate freedom
  - peace truce feud
  - fly wing
  - swim drown
  - dog pug spaniel hound terrier puppy
  - old elder
  - swindle con cheat fraud trick

# A question that asks for one of these kinds needs a fact that names a member.
kinds:
  job work occupation trade profession living: >-
    apothecary attorney lawyer doctor surgeon midwife priest parson vicar curate innkeeper landlord landlady
    baker butcher miller smith blacksmith tailor milliner maid cook butler footman governess steward
    housekeeper coachman groom gardener farmer shepherd sailor soldier clerk mayor magistrate constable
    sheriff judge teacher schoolmaster merchant banker sell keeper master lamplighter gravedigger sexton
    ferryman nurse guard smuggler spy priestess seamstress laundress carpenter organist barber hunter run
  animal pet: goat dog cat horse pony pig cow sheep owl parrot bird hen goose wolf bear rat pug spaniel mule donkey crow raven
  colour: red green blue yellow black white grey brown purple pink scarlet crimson silver golden
  day: monday tuesday wednesday thursday friday saturday sunday michaelmas christmas easter tomorrow
  weapon: sword knife pistol gun axe dagger rifle musket bow club
  relative related family: mother father sister brother son daughter aunt uncle cousin niece nephew twin
times: >-
  monday tuesday wednesday thursday friday saturday sunday michaelmas christmas easter tomorrow dawn dusk noon
  midnight night morning evening day week month year hour spring summer autumn winter moon clock ago after
  before when while until unless except during january february march april may june july august september
  october november december tide sunrise sunset fortnight
whereabouts: in at on under behind off near beneath inside by from to beside above below over across north south east west

# Ruling out a word before the bar rules out all of its line.
themes:
  - death die kill murder grief bereavement funeral suicide corpse | grave bury coffin widow mourn tomb ghost bone gallows hang poison churchyard dig
  - ill sick disease medical hospital plague | fever cough consumption apothecary doctor physician cure faint leech invalid nurse
  - child kid baby pregnancy infant | orphan cradle nursery boy girl school chorister christening
  - violence gore blood torture injury mutilation | knife wound duel strike beat tooth bone eye whip kill hand hair tongue
  - alcohol drink drunk addiction drug | wine gin brandy sherry port punch laudanum tavern inn
  - gamble | cards wager bet whist debt races
  - animal pet | dog cat horse goat pug parrot hound bird crow lamb pony beast pig goose wolf
  - sex sexual infidelity adultery affair cheating | elope mistress bed kiss bigamy wife
  - religion church | priest parson vicar curate sermon chapel bishop saint altar holy sunday
  - fire burn arson | flame blaze torch
  - drown water | river sea lake well flood millpond bathe
  - kidnap abduction captivity prison confinement claustrophobia | cage cellar chain lock dungeon
  - money debt poverty | bankrupt ruin pawn owe creditor dowry fortune bailiff
  - insect bug spider | moth worm web maggot

# For telling what shape a detail was typed in.
adjectives: >-
  too very so always never overly rather quite vain proud kind shy rude bold brave lazy greedy nosy bossy
  clumsy haughty moody witty silly pretty gentle loyal honest patient impatient clever stubborn blunt
  timid meek cruel cold mean late rash naive sweet calm frank fickle idle poor rich plain tall short old
  young afraid blind deaf mute lame weak strong unable able bad good prone quick slow fond arrogant
  extravagant romantic sarcastic dramatic sensible gullible sincere modest constant diligent prudent
  petty snobby chatty picky fussy flighty catty sulky stingy friendly lively smart wise fair cynical
  hideous ugly invisible immune outspoken competitive
verbs: >-
  talk speak tell say gamble drink flirt lie cheat read spend think believe want like love hate need
  know fall give take make keep lose forget interrupt meddle gossip boast judge laugh cry see hear smell
  climb open track mimic move command drop break dig stink eat sleep walk run play sing dance paint write
  trust refuse insist invent correct help care look get go put act say steal feel find bend lift
  swear snore sulk pry worry listen leave fly swim crawl shrink turn become carry frighten scare
  bring save protect win earn avenge kill destroy weep feed teach build buy sell own rule marry prove
at_places: >-
  ball picnic dinner party assembly wedding funeral races fair market docks dock ferry gate gates door
  inn tavern station church vicarage rectory parsonage mill farm theatre opera table breakfast supper tea
  concert crossroads well harbour seaside shop milliner altar camp fort castle manor abbey feast auction
  trial hunt home dawn dusk midnight
on_places: >-
  moor moors bridge steps stairs staircase road roof terrace lawn deck beach shore pier cliff cliffs hill
  heath balcony battlements ramparts green common quay island river lake ice train coach trail path walk
  promenade veranda porch ship boat

# A player's words are kept as her character's description only if they begin like one.
descriptions: [she, he, they, her, his, their, a, an, the, my name, my character, i am a, i am an, i am the,
  i play, i am playing, miss, mr, mrs, tall, short, young, old, born, nineteen, twenty, thirty, forty]
# After one of these, "her virtue is" goes on with the same detail.
before_a_clause: >-
  that if when whenever because unless while until since though although whether where why how who what
  think thinks thought believe believes say says said know knows knew fear fears insist insists claim claims
  pretend pretends suspect suspects imagine imagines forget forgets hope hopes swear swears sure certain convinced afraid
# What may lead from why she is unwed to her Lover's name.
before_a_lover: [it is, "it's", he is, "he's", she loves, she is destined for, "she's destined for",
  she is meant for, she will marry, "she'll marry", i love, she is in love with, "she's in love with"]
# Alone, these point at an idea that the narrator has just given.
pointing_words: one ones said say suggested suggestion idea use take narrator narrators exactly yes yeah please last same thing
# A request to explain that has no words but these, and one of `back_words`, is about the latest move.
meaning_words: narrator mean means meaning explain affect affects matter leave change understand follow exactly actually sorry wait last move happened
back_words: that this it mean understand
again_words: another different else more again other next
# Whom a name is wanted for.
woman_words: woman girl lady female she her wife widow maid mother daughter sister aunt niece governess housekeeper landlady nun milliner midwife barmaid dowager
man_words: man boy gentleman male he him his husband father son brother uncle nephew footman butler vicar curate priest officer soldier suitor lover blacksmith
# Nouns that are function words too.
nouns_after_the: will well mine can might
asking_words: who whom whose what which when where why how is was does did has can list name remind tell
odds_words: odds chance chances likely probability percent per cent win succeed
# With one of these, a question about a rule is not about anybody's sheet.
rule_words: how explain rule rules work works happen happens if mean means may allowed
# With one of these, a note was not meant for the whole table.
private_note: [secret note, private note, secretly note, privately note, note secretly, note privately, keep this secret,
  keep it secret, keep that secret, keep this a secret, keep it a secret, keep this quiet, keep this private, between us,
  gm only, my eyes only, just for me, tell the players, tell the others, do not read it out, do not read this out]
# For requests about a game file's own tracks and moves, which the reader has never learnt.
raising_words: up add adds raise increase bump give gain gains gained get gets takes taken mark marks tick ticks advance
  more extra another plus earn earns earned found heal heals healed regain regains
lowering_words: down lose loses lost lower reduce decrease drop drops remove subtract off spend spends spent less fewer away
setting_words: set make put change should now actually correct
filling_words: full fill fills filled
track_words: track clock level score total point points segment segments box boxes back
owning_words: my her his their our of
helping_verbs: is was does did has can
chance_words: odds chance chances likely probability
condition_words: if unless when whenever until once suppose
supposing_words: happen happens
commanding_words: can could would will please
how_it_works_words: work works mean means rule rules for rid can why explain limit maximum max cost costs
