title: Wanted in Three Territories
about: "Ageing outlaws ride for the border with a posse one day behind them."
tracks:
  bounty: {start: 2, min: 0, max: 8}
  sand: {start: 3, min: 0, max: 6}
moves:
  draw:
    about: "An outlaw pulls a gun on somebody."
    examples:
      - "I draw."
      - "He's said his piece, and I'm drawing on him."
      - "It'll raise my bounty, but I draw first."
      - "The church clock strikes and my Colt is out before the second chime."
      - "I sweep my coat back and clear leather while the deputy's still blinking."
      - "A derringer drops from my sleeve and I level it across the poker table."
      - "Hands where I can see them, Marshal, this thing's cocked and pointed at you."
      - "I whip the carbine from the saddle boot and put it on the lead rider."
    do:
      - {add: 1, track: bounty, of: who}
    say: "{who} goes for iron."
  lie_low:
    about: "An outlaw keeps out of sight until the hunt cools."
    examples:
      - "I lie low."
      - "Reckon I'll lie low till the judge leaves town."
      - "My bounty's too high, I'm lying low for a week."
      - "I shave my beard and hire on at a sheep ranch as plain Mister Jones."
      - "For three days I stay in the widow's hayloft, eating cold beans."
      - "I lead my horse into the old silver mine and light no fire."
      - "If anybody comes asking, Padre, there's nobody in your bell tower but pigeons."
      - "I hole up in a box canyon until the posters bleach in the sun."
    do:
      - {add: -1, track: bounty, of: who}
    say: "Nobody has seen {who}."
  call_out:
    about: "An outlaw challenges {other} to settle things face to face."
    examples:
      - "I call {other} out."
      - "That does it, I'm calling out {other}."
      - "Let's see how much sand you've got, {other}, I'm calling you out."
      - "You and me, {other}, in the street, soon as the sun's up."
      - "I kick over the coffee pot and tell {other} to stand up and face me."
      - "Say that again on your feet, {other}, or admit you're yellow."
      - "I plant myself outside the saloon and holler for {other} to come settle this."
      - "This outfit can't have two bosses, {other}. Pick fists or knives."
    do:
      - {add: -1, track: sand, of: other}
    say: "{who} is waiting for {other}."
  patch_up:
    about: "An outlaw treats a wound that {other} has taken."
    examples:
      - "I patch {other} up."
      - "Sit down, {other}, and let me patch you up."
      - "A little patching up ought to give {other} some sand back."
      - "Bite on this belt, {other}, that bullet's got to come out."
      - "I pour the last whiskey over {other}'s shoulder and stitch it with horsehair."
      - "With two barrel staves and a bridle, I splint {other}'s leg."
      - "I tear my good shirt into strips and bind {other}'s ribs tight."
      - "It's only a crease, {other}. Hold my bandanna there while I tie it off."
    do:
      - {add: 2, track: sand, of: other}
    say: "{who} doctors {other}."
  brag:
    about: "An outlaw boasts of her own legend."
    examples:
      - "I brag."
      - "There's an audience, so naturally I start bragging."
      - "I'll brag some, it's worth the extra bounty."
      - "I once shot the pip out of an ace from a moving train, at night."
      - "Boots on the bar, I let everyone know that four jails have failed to hold me."
      - "Five hundred dollars? Sonny, in Kansas they offer that much for my hat."
      - "I tell the newspaperman how I outrode the entire cavalry on a borrowed mule."
      - "They've hanged me twice, friend, and both times it was the rope that died."
    do:
      - {add: 1, track: sand, of: who}
      - {add: 1, track: bounty, of: who}
    say: "The legend of {who} grows."
