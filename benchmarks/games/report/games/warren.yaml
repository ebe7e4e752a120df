title: Under the Blackthorn
about: "Rabbits driven from their hill try to found a new warren before the frost."
tracks:
  belly: {start: 3, min: 0, max: 6}
  nerve: {start: 3, min: 0, max: 5}
moves:
  graze:
    about: "A rabbit goes into the open to feed."
    examples:
      - "I graze."
      - "Nothing's moving out there, so I'll graze for a bit."
      - "My belly's down to one, I'm going out to eat."
      - "I hop into the wet clover and nibble until my chin turns green."
      - "There's a gap under the allotment fence, and I help myself to the lettuces."
      - "Dandelions! You lot keep arguing, I'm having every last one of these."
      - "With the grass frozen, I strip bark off a young apple tree and chew."
      - "I work along the railway bank at dusk, stuffing myself with sow thistle."
    do:
      - {add: 1, track: belly, of: who}
    say: "{who} feeds."
  bolt:
    about: "A rabbit runs flat out for cover."
    examples:
      - "I bolt."
      - "Nope, that's a stoat, I'm bolting."
      - "I'll lose the nerve, I don't care, I bolt for the hedge."
      - "Ears flat, I zigzag across the stubble with the lurcher snapping behind me."
      - "One sniff of gun oil and I'm a white tail vanishing into the brambles."
      - "I shoot between the farmer's boots and dive head first down the drainpipe."
      - "The hawk's shadow touches me and I tear downhill faster than I can think."
      - "I kick off the molehill and don't stop running until there are nettles overhead."
    do:
      - {add: -1, track: nerve, of: who}
    say: "{who} is gone in a flash."
  dig:
    about: "A rabbit opens or extends a burrow."
    examples:
      - "I dig."
      - "This bank's nice and sandy, I'll dig here."
      - "I'm spending a point of belly to keep digging through the night."
      - "I scrabble between the beech roots, kicking chalk out behind me in a spray."
      - "Every home needs a back door, so I tunnel up towards the gorse."
      - "Shift your tails, I'm making this chamber wide enough for a whole litter."
      - "Claws aching, I scrape a shallow hole under the fallen gatepost for us."
      - "I go at the collapsed run with both forepaws until I smell fresh air."
    do:
      - {add: -1, track: belly, of: who}
    say: "{who} sends the earth flying."
  groom:
    about: "A rabbit cleans and settles {other}."
    examples:
      - "I groom {other}."
      - "Come here, {other}, you need a good grooming."
      - "I'll groom {other} a while and get some nerve back into the poor thing."
      - "I lick the mud from {other}'s ears until all the trembling stops."
      - "Hold still, {other}, you've got burrs all down your back. I'll nibble them out."
      - "With my nose I smooth the fur where the wire caught {other}."
      - "I settle beside {other} in the dark and wash that sore eye clean."
      - "You still smell of fox, {other}. Put your head down and let me fix it."
    do:
      - {add: 1, track: nerve, of: other}
    say: "{who} grooms {other}."
  cuff:
    about: "A rabbit strikes {other} to settle who is in charge."
    examples:
      - "I cuff {other}."
      - "That's enough cheek, {other} is getting a cuff."
      - "I'm cuffing {other}, so knock off a nerve."
      - "I rear up on my haunches and box {other} smartly across the nose."
      - "I'm chief here, {other}, and here's a hind foot to help you remember."
      - "I bowl {other} off the dry bedding and stand there with my teeth showing."
      - "One nip to the rump sends {other} back to the end of the line."
      - "I leap clean over {other} and rake out a tuft of fur in passing."
    do:
      - {add: -1, track: nerve, of: other}
    say: "{who} puts {other} in place."
  tell_a_tale:
    about: "A rabbit recounts a legend of the first rabbit."
    examples:
      - "I tell a tale."
      - "We're stuck down here till the rain stops, so I'll tell a tale."
      - "I could use the nerve. Who wants a tale? I'm telling one anyway."
      - "Long ago, when the moon was a turnip, Old Longshanks decided to eat it."
      - "I gather the kittens and explain how our first mother tricked the king of weasels."
      - "Listen, all of you, for this is how we came by our short tails."
      - "I give them the legend of the golden carrot, doing the badger's voice too."
      - "My grandmother swore there was once a buck who raced the winter and won."
    do:
      - {add: 1, track: nerve, of: who}
    say: "Ears turn towards {who}."
