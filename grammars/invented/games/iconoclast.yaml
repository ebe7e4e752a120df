title: Diocesan Works
about: "Church restorers investigate paintings and statues that have begun to answer prayers."
tracks:
  insight: {start: 0, min: 0, max: 8}
  thrall: {start: 0, min: 0, max: 6}
moves:
  strip_back:
    about: "A character removes a surface layer to see what lies beneath."
    examples:
      - "I strip it back."
      - "I'm stripping back a corner of the halo."
      - "Let's have some Insight, I strip back the varnish."
      - "I roll a swab over the saint's face until the older face shows through."
      - "With a scalpel I lift the Victorian whitewash, one flake at a time."
      - "Somebody painted that lamb over something, pass me the acetone and we'll see."
      - "I peel away the gilding and count how many arms she used to have."
      - "Up on the scaffold, I tap the plaster off the bricked-up niche."
    do:
      - {add: 2, track: insight, of: who}
      - {add: 1, track: thrall, of: who}
    say: "{who} uncovers an older layer."
  pray:
    about: "A character asks the image for something."
    examples:
      - "I pray."
      - "I know, I know, but I'm praying to it."
      - "Give me the Thrall, I'll say a prayer."
      - "Whatever you are, make my brother's scan come back clear."
      - "Once the others have gone, I light a candle and get down on my knees."
      - "Lady of the Well, show me where the verger went, and I'll leave you uncovered."
      - "I kiss the wooden foot and ask to have my steady hands back."
      - "I write my wish on masking tape and tuck it into the statue's mouth."
    do:
      - {add: 2, track: thrall, of: who}
      - {add: 1, track: insight, of: who}
    say: "{who} asks, and is heard."
  deface:
    about: "A character damages the image to break its power."
    examples:
      - "I deface it."
      - "Twenty years in conservation and I'm defacing a masterpiece."
      - "Three Insight to deface the altarpiece."
      - "I set the chisel against its left eye and swing the mallet."
      - "You've had your last worshipper, I say, and throw the paint stripper."
      - "I slash the canvas corner to corner, right through that smile."
      - "Rope round its neck, I pull until the whole thing topples off the plinth."
      - "I take the belt sander to the name carved along the base."
    do:
      - {add: -3, track: insight, of: who}
      - {add: -2, track: thrall, of: who}
    say: "{who} ruins the image."
  bless:
    about: "A character gives {other} a rite of protection."
    examples:
      - "I bless {other}."
      - "Come here, {other}, have a blessing before you go down."
      - "I'm blessing {other} to take off a Thrall."
      - "I dip my thumb in the font and draw a cross on {other}'s forehead."
      - "May you be kept, {other}, waking and sleeping, from every eye that isn't living."
      - "I hang my grandmother's medal round {other}'s neck and mutter what she used to."
      - "With a hand on {other}'s hard hat, I get through most of the ninety-first psalm."
      - "Saint Michael go before you, {other}, and Saint Luke guard your back."
    do:
      - {add: -1, track: thrall, of: other}
    say: "{who} blesses {other}."
  confront:
    about: "A character challenges {other} over their devotion to the image."
    examples:
      - "I confront {other}."
      - "It's time I confronted {other} about the candles."
      - "How much Thrall have you got, {other}? I'm confronting you."
      - "There's wax on your knees, {other}, how long have you been going in at night?"
      - "I play {other} the camera footage and ask who they were whispering to."
      - "You've been painting it back in, {other}, don't you dare deny it."
      - "I block the vestry door and demand to know what {other} promised that thing."
      - "Yesterday you said it, {other}, and today you're saying she, so what happened?"
    do:
      - {add: 1, track: insight, of: who}
      - {add: -1, track: thrall, of: other}
    say: "{who} has it out with {other}."
