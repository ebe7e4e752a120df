title: Fifty Oars
about: A ship crammed with Greek heroes, each certain that the poem is about him.
tracks:
  glory: {start: 2, min: 0, max: 10}
  favour: {start: 2, min: 0, max: 5}
moves:
  boast:
    about: "A hero proclaims his own deeds or descent."
    examples:
      - "I boast."
      - "Strangers on the beach? Perfect time for a boast."
      - "I want some glory, so I'm going to brag at this king."
      - "I strangled a lion at nine years old, and I had a cold."
      - "You are addressing the grandson of the North Wind, fastest man in Thessaly."
      - "I climb on the bench and list every city that's surrendered to me."
      - "Six arms? I've beaten things with twelve, before breakfast, in borrowed sandals."
      - "He shows the princess each scar and explains how huge the boar was."
    do:
      - {add: 1, track: glory, of: who}
    say: "{who} boasts."
  sacrifice:
    about: "A hero makes an offering to a god."
    examples:
      - "I sacrifice."
      - "We're not sailing till I've done a sacrifice to Poseidon."
      - "I'm out of favour, so somebody pass me a goat."
      - "I pile up beach stones and burn the thigh bones wrapped in fat."
      - "Grey-eyed lady, this wine is yours, the best jar we have."
      - "I cut off my long hair and give it to the river god."
      - "My silver bowl goes over the side, a gift for whoever rules these waters."
      - "She gilds the heifer's horns and leads it up to Apollo's altar."
    do:
      - {add: 1, track: favour, of: who}
    say: "{who} makes an offering."
  row:
    about: "A hero drives the ship on with his oar."
    examples:
      - "I row."
      - "Nothing clever from me, I'm just rowing flat out."
      - "No glory in it, but I'll row us through."
      - "I brace my feet and pull until the oar bends like a bow."
      - "The rocks are closing, so I double the stroke and don't look up."
      - "Palms bleeding, I keep hauling us backwards away from the whirlpool."
      - "Shove over, I'll take this whole bench and both its oars myself."
      - "He digs his blade into the swell in time with the drum, all night."
    say: "{who} bends to the oar."
  upstage:
    about: "A hero outdoes {other} at the moment of triumph."
    examples:
      - "I upstage {other}."
      - "Sorry, {other}, you're about to be upstaged."
      - "I'm pinching a glory off {other} here."
      - "Just as {other} raises the spear, my arrow takes the harpy through the eye."
      - "{other} lifted one boulder? I pick up two and stroll past whistling."
      - "I step in front of {other} right when the garlands are handed out."
      - "Lovely throw, {other}, now watch where a discus is supposed to land."
      - "I let {other} finish the song, then play it so well the dolphins weep."
    do:
      - {add: 1, track: glory, of: who}
      - {add: -1, track: glory, of: other}
    say: "{who} upstages {other}."
  haul_aboard:
    about: "A hero saves {other} from the sea."
    examples:
      - "I haul {other} aboard."
      - "Hang on, {other}, hauling you aboard now."
      - "There's glory in a rescue, so I'll get {other} back on the ship."
      - "I lean over the stern and catch {other} by the hair."
      - "Grab the end of my oar, {other}, and let go of that shield!"
      - "Rope round my waist, I dive in and drag {other} away from the sirens."
      - "I throw the fishing net over {other} and heave the whole lot on deck."
      - "The nymphs can't have you, {other}, give me your wrist, up you come."
    do:
      - {add: 1, track: glory, of: who}
    say: "{who} pulls {other} from the sea."
