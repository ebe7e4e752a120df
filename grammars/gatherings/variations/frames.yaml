# Training composes whole gatherings from these. " // " parts the turns of one exchange.
# {P} owns the sheet and plays {first}, {Q} and {R} are other players, and {G} is the GM.
# {v} and {w} are values for the field, and {she} and {her} follow the character.
# Each {colour}, {more}, {aside} and {quip} is one of the `padding`, which fills no blank.
padding:
  colour:
    - "{she}'s about forty and always cold."
    - "Big coat, no neck."
    - "Thin as a rake, lives under the stairs."
    - "{she} used to be a schoolteacher."
    - "I'm picturing a lot of scarves."
    - "{she} has a mole and a very loud watch."
    - "Been there for years, knows where everything is."
    - "{she} was found on a doorstep."
    - "I want to be something old and creaky."
    - "I'm the one who does the boots."
    - "I'm a retired something."
    - "I'd like to be a person who came for a week and never left."
    - "Tiny, furious, wears a man's hat."
    - "{she} grew up on a barge."
    - "Think of my aunt, but taller."
    - "Ex-army. Doesn't talk about it."
    - "Blacksmith."
    - "Lighthouse keeper."
    - "I thought of this on the train."
    - "{she}'s twenty-three, with freckles."
    - "I'm going to be the quiet one for once."
    - "{she} carries a ladder everywhere."
    - "Somebody stitched {her} coat out of flags."
    - "I can't decide between a sailor and a dentist."
  more:
    - "It's been going on for years."
    - "Nobody else knows."
    - "{she} thinks about it every night."
    - "It started when {she} was nine."
    - "You should see {her} face."
    - "The whole village has noticed."
    - "{she} doesn't see the problem."
    - "It runs in the family."
    - "All of it. Every last bit."
    - "Whatever it costs."
    - "There was an incident with a ladder once."
    - "{she} keeps a list."
    - "It happened twice last winter, in front of everyone."
    - "And {she} isn't sorry."
    - "People have stopped mentioning it."
    - "I'll be doing the voice."
    - "{she}'d never say so out loud."
    - "That's where the scar came from."
    - "Even on holiday."
    - "It's why {she} had to leave the last place."
    - "{her} mother was just the same."
    - "Like, properly. With a ceremony and everything."
  aside:
    - "Is that my tea?"
    - "Pass us a napkin."
    - "Sorry, I was chewing."
    - "It needs more pepper."
    - "Mind the cable."
    - "Hang on, that's my phone. No, it isn't."
    - "Who had the pencil?"
    - "Second shelf, behind the jam."
    - "Ooh, these are nice."
    - "That's a good one, I'm jealous."
    - "Right, where were we."
    - "It's my neighbour, she wants her ladder back."
    - "My son's lost his keys and he's stuck in the porch."
    - "You all owe me four pounds, and one of these is leaking."
  quip:
    - "So it's you, basically."
    - "That's the saddest thing I ever heard."
    - "A sort of upside-down vampire."
    - "A butcher who can't stand meat."
    - "In this economy?"
    - "Iconic."
    - "Bless."
    - "Wow."
    - "Classic."
    - "Brutal."
    - "Swindon."
    - "Tuesdays."
    - "So nobody ever invites {first} anywhere."
    - "You came up with that very fast."
    - "That's just your divorce."
    - "I'm going to use that against you."
    - "Be sensible, pal."
    - "And then everybody finds out at the worst moment. I love it."
    - "So {first} is only any fun in August."
    - "That explains the hat."
    - "Like a ferret in a waistcoat."
    - "That's it?"
    - "Is that too much?"
    - "Does that include fish?"
    - "For your sake, no."
    - "Quietly, please, the neighbours are in."
    - "A very old and distinguished family."
    - "There's the bell. Come in, it's on the latch!"
    - "That'll be the door. Come on up, we're in the kitchen."
    - "Go, go, before it boils over."
    - "Bags on the hook, please, and phones on silent."
    - "Six of each, in the tin, and no looking."
    - "He rang to say he'd be the sheriff, and then he never turned up."
    - "Come on in, sit down, mind the cat."
    - "Right, drinks first. Off you go."
premises:
  society:
    - "You're all young ladies of respectable family, with not quite enough money."
    - "I need a name, why you're on the shelf, the man, and what he likes about you."
    - "Each of you has a rich gentleman waiting somewhere, who is your fate."
    - "It's a small town, there's one ballroom, and everybody's mother is watching."
    - "Faults get decided by the rest of us, and there's no appeal."
  conscience:
    - "It's an island, the ferry has stopped coming, and the mayor has been found in the harbour."
    - "Everybody needs a name, something decent they're after, and something they'd never admit to."
    - "The queen has vanished, and you lot are going to bring her back."
    - "Space station, failing. Name, good thing, bad thing."
    - "It's ten years after the flood, and you're taking a barge up what used to be the motorway."
  master:
    - "Each of you gets one wonder and one flaw, and both have a loophole."
    - "Three points, to share between Self-Loathing and Weariness."
    - "Then a couple of people in the town that you're soft on. One's enough."
    - "Mad widow, big house, lots of jars. You two are in the cellar."
    - "You're all servants, you're all wretched, and the town is afraid of you."
# Questions for each field, and frames for any. {label} is what the field is called.
asking:
  name: ["Who are you, then?", "Name?", "What's {she} called?", "Who have you got?", "And you are?", "Does {she} have a name?"]
  lover: ["Who's {first} going to end up with?", "And the gentleman?", "Who's your fella?", "Who's the lucky man?", "Lover?"]
  virtue: ["What's he so taken with?", "What does he love about her?", "And what has he noticed in {first}?", "What's her best point?", "Why does he want her?", "Virtue?"]
  fault: ["What's wrong with {first}?", "Now {first}'s fault.", "{first} next.", "And what's the worst of {first}?", "{first}?"]
  unmarried_because: ["Why's {first} still single?", "No husband. How come?", "What's kept her from the altar?", "So what went wrong?", "Why has nobody married her?"]
  noble_aspiration: ["What's the good thing?", "One saving grace, please.", "And the nice side?", "What's {first} hoping for?", "You still owe me a good one.", "{first} does need a kind bit.", "And the white stones?", "What's the best of {first}?"]
  dark_desire: ["And the bad thing?", "And the shameful one?", "Now something selfish.", "What's the dark side?", "And the black stones?", "What's {first}'s guilty secret?", "And the ugly bit?"]
  more_than_human: ["What can {first} do that people can't?", "What's {her} gift?", "What's {she} uncannily good at?", "And the marvel?", "More than Human?", "What's the power?"]
  less_than_human: ["And the defect?", "What's {first}'s weakness?", "What's wrong with yours?", "And the curse?", "Less than Human?", "And the affliction?"]
  connections: ["Who does {first} care about?", "People in town?", "Who do you pine for?", "Connections?", "Anybody down in the village?"]
  self_loathing: ["Numbers?", "And your split?", "Points, please.", "Stats for {first}?"]
answering: # {said} is one of the field's own `sayings`, which holds {v}
  - "{G}: {ask} | asks {P} {f} // {P}: {said} | declares {P}"
  - "{G}: {P}, {ask} | asks {P} {f} // {P}: {said} {more} | declares {P}"
  - "{G}: {ask} | asks {P} {f} // {P}: [{v}:{f}]. {more} | declares {P} // {Q}: {quip}"
  - "{G}: {ask} | asks {P} {f} // {Q}: {aside} // {P}: {aside} {said} | declares {P}"
  - "{G}: {ask} | asks {P} {f} // {P}: {w}? No, that's no good. {said} | declares {P}"
  - "{G}: {ask} | asks {P} {f} // {P}: {w}, I suppose. No, I'd hate playing that. [{v}:{f}]. {more} | declares {P}"
  - "{G}: {ask} | asks {P} {f} // {P}: [{w}:{f}]. | jokes {P} // {G}: Seriously, though. // {P}: All right. {said} | declares {P}"
  - "{G}: {ask} | asks {P} {f} // {Q}: [{w}:{f}], surely. | proposes {P} // {P}: No, dull. {said} {more} | objects ; declares {P}"
  - "{G}: {ask} | asks {P} {f} // {P}: Um, come back to me. // {Q}: {quip} // {P}: Oh, I've got it. {said} | declares {P}"
  - "{G}: {ask} | asks {P} {f} // {P}: No idea. // {Q}: [{v}:{f}]? | proposes {P} // {P}: Oh, I'll have that, thanks. | agrees"
  - "{G}: {ask} | asks {P} {f} // {P}: [{w}:{f}]. | declares {P} // {Q}: {quip} // {P}: Fine, forget that. {said} | declares {P}"
  - "{P}: {said} | declares {P} // {Q}: {quip} // {P}: {more}"
  - "{P}: {aside} {said} {more} | declares {P}"
  - "{P}: {colour} {said} | declares {P}"
  - "{P}: {said} That's {her} {label}. | declares {P}"
  - "{P}: Oh, and my {label} is [{v}:{f}]. | declares {P}"
  - "{P}: Wait, I've got my {label}. {said} {more} | declares {P}"
sayings:
  lover: ["I'll take [{v}:{f}].", "He's a widower with a bad leg. [{v}:{f}].", "[{v}:{f}]. Shy, owns half of Dorset.", "I want a tall one. [{v}:{f}].",
    "Mine's after [{v}:{f}].", "Some frightful bore. [{v}:{f}]. Huge whiskers.", "Dibs on [{v}:{f}].", "[{v}:{f}], then. He breeds spaniels.", "I know the man already. [{v}:{f}]."]
  virtue: ["It's [{v}:{f}] he admires.", "He's dazzled by [{v}:{f}].", "What he loves is [{v}:{f}].", "He fell for [{v}:{f}].", "[{v}:{f}]. He saw it once at a picnic and that was that.",
    "[{v}:{f}]. She does it for the whole parish, and he watches.", "And he adores [{v}:{f}]."]
  unmarried_because: ["She can't marry because [{v}:{f}].", "[{v}:{f}], so nobody will have her.", "Mine's single because [{v}:{f}].", "[{v}:{f}]. They call once and never come back.",
    "The trouble is, [{v}:{f}].", "[{v}:{f}], so that's that.", "[{v}:{f}], and now they've given up."]
  noble_aspiration: ["{she} wants [to {v}:{f}].", "{she}'s trying [to {v}:{f}]. That's the nice one.", "The good thing is, {she}'d like [to {v}:{f}].", "{she}'s going [to {v}:{f}].",
    "[To {v}:{f}].", "[{v}:{f}]. {she} really means it.", "Things have gone badly where {she} comes from, and {she} means [to {v}:{f}].", "I'll do the decent one first, I want [to {v}:{f}]."]
  dark_desire: ["{she} wants [to {v}:{f}].", "{she}'s itching [to {v}:{f}].", "My bad one is I want [to {v}:{f}].", "Secretly {she}'d love [to {v}:{f}].", "[To {v}:{f}].",
    "{she} wants [to {v}:{f}]. That's the evil one.", "The nasty one's obvious, {she} wants [to {v}:{f}], and doesn't care how.", "I think {she} wants [to, like, {v}:{f}]. Just to see."]
  more_than_human: ["[{she} {v}:{f}].", "{first} [{v}:{f}].", "Mine [{v}:{f}].", "And {her} More is [{she} {v}:{f}].", "So, [{she} {v}:{f}]."]
  less_than_human: ["[{she} {v}:{f}].", "{first} [{v}:{f}].", "Mine [{v}:{f}].", "And {her} Less is that [{she} {v}:{f}].", "And [{she} {v}:{f}]."]
own: # whole exchanges, for fields that the frames above do not fit
  name:
    - "{G}: {P}, {ask} | asks {P} name // {P}: {colour} [{v}:name]. | declares {P}"
    - "{G}: {P}? | asks {P} // {P}: [{v}:name]. {colour} | declares {P} // {Q}: {quip}"
    - "{P}: {colour} They call {him} [{v}:name]. | declares {P}"
    - "{P}: I'm [{v}:name]. {colour} | declares {P} // {Q}: {quip}"
    - "{P}: Put me down as [{v}:name]. {aside} | declares {P}"
    - "{P}: Mine's [{v}:name]. {colour} | declares {P}"
    - "{P}: I'm [{w}:name]. | declares {P} // {Q}: You were that last time. | objects // {P}: Oh, all right. {colour} I'm [{v}:name]. | declares {P}"
    - "{P}: [{w}:name]. | declares {P} // {G}: Something you can say with a straight face. // {P}: [{v}:name]. | declares {P}"
    - "{P}: My name is [{w}:name]. | declares {P} // {Q}: That's a bit much. // {P}: [{v}:name], then. | declares {P}"
    - "{P}: I was going to go with [{w}:name]. | jokes {P} // {Q}: No, you weren't. // {P}: Fine, [{v}:name]. {colour} | declares {P}"
    - "{P}: {colour} I've no name yet. // {Q}: [{v}:name]. It suits. | proposes {P} // {P}: Ooh, yes, thank you. | agrees"
    - "{P}: {colour} What's a good name? // {Q}: [{w}:name]. | jokes {P} // {P}: Behave. No. [{v}:name]. | objects ; declares {P}"
    - "{P}: {colour} // {Q}: Call {him} [{w}:name]. | proposes {P} // {P}: No, that's my dentist. Um. [{v}:name]. | objects ; declares {P}"
    - "{P}: {colour} {w}? Or {v}. [{v}:name]. | declares {P}"
    - "{P}: I'm called [{w}:name]. | declares {P} // {Q}: {aside} // {P}: You know, I'm going off {w}. Make {him} [{v}:name]. | declares {P}"
    - "{P}: {colour} [{w}:name]. | declares {P} // {Q}: {quip} // {P}: I've changed my mind, {w} is silly. {she} is [{v}:name]. | declares {P}"
    - "{P}: I'll be [{w}:name]. | declares {P} // {Q}: Shouldn't you be more of a [{v}:name]? | proposes {P} // {P}: That's so much better. | agrees"
  fault:
    - "{G}: {ask} | asks {P} fault // {Q}: [{v}:fault]. | proposes {P} // {P}: That was quick. Very well, [{v}:fault]. | declares {P}"
    - "{G}: {ask} | asks {P} fault // {Q}: [{w}:fault]? | proposes {P} // {R}: Nah. [{v}:fault]. {more} | objects ; proposes {P} // {P}: Go on, then. | agrees"
    - "{G}: Our {first}. | asks {P} fault // {Q}: [{v}:fault]. {more} | proposes {P} // {R}: Yes, have that. | agrees // {P}: {quip}"
    - "{Q}: For {first} I'm saying [{w}:fault]. | proposes {P} // {R}: No, make it [{v}:fault]. | objects ; proposes {P} // {G}: Fair. [{v}:fault]. | declares {P}"
    - "{Q}: {first}'s has got to be [{v}:fault], hasn't it? {more} | proposes {P} // {P}: Happily. | agrees"
    - "{G}: Group decision. {first}. | asks {P} fault // {Q}: [{v}:fault]. | proposes {P} // {P}: That's hardly a fault. // {G}: Carried. | agrees"
    - "{Q}: And for {first}, [{v}:fault]. {more} | proposes {P} // {P}: Rude. But yes. {more} | agrees"
    - "{G}: {ask} | asks {P} fault // {Q}: Well, look at her. It has to be [{v}:fault]. | declares {P} // {P}: I shall enjoy that."
  connections:
    - "{G}: {ask} | asks {P} connections // {P}: [{v}:connections], who sells the eggs. And old [{w}:connections] at the forge. {more} | declares {P}"
    - "{G}: {P}, {ask} | asks {P} connections // {P}: [{v}:connections], the midwife. | declares {P} // {Q}: {quip} // {P}: And [{w}:connections]. {more} | declares {P}"
    - "{P}: {more} Just the one connection, [{v}:connections], who sweeps the church. | declares {P}"
    - "{P}: {she} loves [{v}:connections] the cobbler, and there's a lame shepherd, [{w}:connections], who once said good morning. | declares {P}"
    - "{G}: {ask} | asks {P} connections // {P}: [{v}:connections]. She waved once. | declares {P} // {Q}: And [the priest:connections]. Have the priest. | proposes {P} // {P}: I don't want the priest. [{w}:connections], the carter. | objects ; declares {P}"
    - "{G}: {ask} | asks {P} connections // {P}: [{v}:connections], who brings the milk. | declares {P} // {G}: And? | asks {P} connections // {P}: [The cow:connections]. | jokes {P} // {G}: A person. | objects // {P}: Then [{w}:connections], the miller. {more} | declares {P}"
    - "{P}: I've got [{v}:connections] the postman, and a little boy called [{w}:connections]. | declares {P} // {Q}: Can I share [{w}:connections]? | proposes {Q} // {P}: Get your own. | objects"
  self_loathing: # {v} and {w} make three
    - "{G}: {ask} | asks {P} // {P}: [{v}:self_loathing] Self-Loathing, [{w}:weariness] Weariness. {more} | declares {P}"
    - "{G}: {ask} | asks {P} // {P}: Weariness [{w}:weariness], and the other one, [{v}:self_loathing]. | declares {P}"
    - "{P}: For me, [{v}:self_loathing] of loathing and [{w}:weariness] of weariness. | declares {P}"
    - "{P}: All [three:self_loathing] points in Self-Loathing. [Zero:weariness] Weariness. {more} | declares {P}"
    - "{P}: {more} All [three:weariness] in Weariness, and [nothing:self_loathing] for the other. | declares {P}"
    - "{P}: Can I do my numbers? [{v}:self_loathing] and [{w}:weariness]. | declares {P} // {G}: Which is the {v}? // {P}: The loathing."
    - "{P}: Same as {Q}. No, the other way about. Weariness [{w}:weariness], Self-Loathing [{v}:self_loathing]. | declares {P}"
    - "{P}: [Two:self_loathing] and [two:weariness]. | proposes {P} // {G}: That makes four. | objects // {P}: Oops. [{v}:self_loathing] Self-Loathing, [{w}:weariness] Weariness. | declares {P}"
titles:
  society: [Society, Society, the Jane Austen game, the Austen one]
  conscience: [Conscience, the Conscience Bag, the bag game]
  master: [My Life with Master, Master, Life with Master]
announcing:
  - "{G}: Narrator, we're playing [{v}:game]. | declares table"
  - "{G}: {aside} Narrator, [{v}:game], please. | declares table"
  - "{G}: It's [{v}:game] tonight, and I'm running it. | declares table ; runs {G}"
  - "{G}: Narrator, the lunch club is having a crack at [{v}:game]. | declares table"
  - "{G}: So this is [{v}:game]. | declares table"
