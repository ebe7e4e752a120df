title: The Chosen One Is Dead
about: The hero of the prophecy died in the first week, and the companions carry on without her.
tracks:
  hope: {start: 4, min: 0, max: 8}
  supplies: {start: 4, min: 0, max: 6}
  shadow: {start: 0, min: 0, max: 6}
moves:
  make_camp:
    about: "A companion halts the party and settles it for the night."
    examples:
      - "I make camp."
      - "Light's going, let's make camp under that overhang."
      - "I'll mark off a supply and we camp here."
      - "I drop my pack, clear some stones, and get a small fire going."
      - "That's far enough for today, I'm putting the tarp up between these pines."
      - "I hobble the pony and lay out the bedrolls inside the ruined mill."
      - "Boots off, everyone, I'll have the kettle on in a minute."
      - "He digs a snow hole big enough for five and lines it with branches."
    do:
      - {add: -1, track: supplies, of: who}
      - {add: 1, track: hope, of: who}
    say: "{who} makes camp."
  forage:
    about: "A companion finds food in the wild."
    examples:
      - "I forage."
      - "I'll do a bit of foraging along the way."
      - "Supplies are at one, I'm off to find us something to eat."
      - "I set three snares by the warren and check them at dusk."
      - "Sleeves rolled, I lie on the bank and tickle for trout."
      - "Those are chestnut trees, give me your hood and I'll fill it."
      - "I climb the sea cliff after gulls' eggs for breakfast."
      - "She grubs about in the marsh for any root that isn't poisonous."
    do:
      - {add: 1, track: supplies, of: who}
    say: "{who} forages."
  draw_the_sword:
    about: "A companion wields the dead hero's blade, which was not meant for her."
    examples:
      - "I draw the sword."
      - "I hate this, but I'm drawing her sword."
      - "Give me the shadow point, I'm using the blade."
      - "I unwrap the oilcloth and close my hand round that freezing hilt."
      - "I know I'm not her, you horrible thing, just shine for me once."
      - "It screams coming out of the scabbard, and I level it at the wraith."
      - "My arm goes black to the elbow as I lift the star-forged steel."
      - "The cook pulls the holy weapon off the mule and swings it two-handed."
    do:
      - {add: 1, track: shadow, of: who}
    say: "{who} draws the sword."
  confide:
    about: "A companion tells {other} a private fear."
    examples:
      - "I confide in {other}."
      - "During second watch I'd like to confide in {other}."
      - "I need hope, so I'm opening up to {other}."
      - "Don't tell the rest, {other}, but I can't actually read this map."
      - "I whisper to {other} that I've started hearing the enemy in my sleep."
      - "Every morning, {other}, I think about taking the pony and going home."
      - "Once we're alone, I show {other} the grey patch spreading on my shoulder."
      - "I'm scared she died because I was slow, {other}, I've never said that aloud."
    do:
      - {add: 1, track: hope, of: who}
    say: "{who} confides in {other}."
  pep_talk:
    about: "A companion urges a despairing {other} onward."
    examples:
      - "I give {other} a pep talk."
      - "Right, {other}, pep talk, sit down."
      - "Let me talk some hope into {other}."
      - "No prophecy got you over those mountains, {other}, you did that yourself."
      - "I grip {other}'s shoulders and describe the orchards we're doing this for."
      - "Just as far as that rock, {other}, and then we'll pick another rock."
      - "I remind {other} who outwitted the troll when the rest of us froze."
      - "You're the best of us, {other}, and you are going to see this through."
    do:
      - {add: 1, track: hope, of: other}
    say: "{who} rallies {other}."
  share_the_load:
    about: "A companion takes some of the burden from {other}."
    examples:
      - "I share the load with {other}."
      - "Come on, {other}, share the load."
      - "I'll take one of {other}'s shadow onto me."
      - "You've had it nine days, {other}, it's my turn to wear the thing."
      - "I unbuckle the cursed bundle from {other}'s back and strap it on mine."
      - "Give me the nightmares tonight, {other}, I can stand them for once."
      - "I put my hand over {other}'s and let half the cold run into me."
      - "Without a word she lifts the chain off {other}'s neck and over her own."
    do:
      - {add: -1, track: shadow, of: other}
      - {add: 1, track: shadow, of: who}
    say: "{who} takes some of {other}'s burden."
  bend_the_prophecy:
    about: "A player rereads a line of the prophecy so that it fits the party."
    examples:
      - "I bend the prophecy."
      - "I reckon the prophecy can bend a little here."
      - "One hope says that verse is really about me."
      - "It says born under a star, and I was born under the Star Inn."
      - "Technically the text never specifies that the king's heir has to be human."
      - "In the old tongue, golden-haired could just as well mean bald and shiny."
      - "I'm declaring that the mighty steed in line six is our mule."
      - "Move one comma and it foretells five fools at the gate, which is us."
    do:
      - {add: -1, track: hope, of: who}
    say: "{who} finds another reading."
  last_stand:
    about: "A companion fights on with no thought of surviving."
    examples:
      - "I make my last stand."
      - "This is it, folks, last stand."
      - "All my hope goes on this, I'm not coming back from it."
      - "I bar the door from the wrong side and turn to face them."
      - "Tell my mother I got as far as the black gate, now run."
      - "Back to the cliff, four arrows left, I mean to die expensively."
      - "I cut the bridge ropes behind me and walk towards the whole army."
      - "He throws away his shield, smiles, and goes down fighting on the stairs."
    do:
      - {add: -4, track: hope, of: who}
    say: "{who} makes a last stand."
