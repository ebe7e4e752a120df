title: Sitting Tenants
about: "Ghosts of five centuries share a flat with a living lodger whom they have grown fond of."
tracks:
  presence: {start: 3, min: 0, max: 6}
  peace: {start: 0, min: 0, max: 6}
moves:
  rattle:
    about: "A ghost moves a solid thing."
    examples:
      - "I rattle something."
      - "I'll give the saucepans a good rattle."
      - "One presence to rattle the bedroom door."
      - "With enormous effort I slide her keys out from under the sofa."
      - "I tip the landlord's coffee over the new lease, very slowly."
      - "Every cupboard in the kitchen flies open when I raise my arms."
      - "I nudge the oven dial to off, since she's forgotten again."
      - "I knock the photograph of that awful boyfriend off the mantelpiece."
    do:
      - {add: -1, track: presence, of: who}
    say: "Something moves, thanks to {who}."
  appear:
    about: "A ghost lets a living person see her."
    examples:
      - "I appear."
      - "I'm going to appear, just from the waist up."
      - "Two presence for a full appearance on the landing."
      - "When he wipes the bathroom mirror, I'm standing behind him in my ruff."
      - "I thicken out of the kettle steam and give a little curtsey."
      - "For three seconds the bailiff can see me, noose and all."
      - "I let my face show in the dark of the television."
      - "She wakes, and there I am, glowing faintly on the exercise bike."
    do:
      - {add: -2, track: presence, of: who}
    say: "{who} is seen."
  bicker:
    about: "A ghost renews an old quarrel with {other}."
    examples:
      - "I bicker with {other}."
      - "{other} and I are bickering about the airing cupboard again."
      - "I need presence, so I pick a fight with {other}."
      - "Ninety years, {other}, and you still walk through me without asking."
      - "I died in this room first, {other}, so the window seat is mine."
      - "I tell {other} that falling off a stepladder is hardly a tragedy."
      - "Must you moan on the stairs at all hours, {other}?"
      - "It was your lot who knocked down my priory, {other}, and I haven't forgotten."
    do:
      - {add: 1, track: presence, of: who}
    say: "{who} and {other} are at it again."
  confide:
    about: "A ghost tells {other} something true about her life."
    examples:
      - "I confide in {other}."
      - "Up in the loft, I finally do some confiding in {other}."
      - "I'm going for a point of peace, {other}, listen."
      - "I never posted the letter, {other}, it's still behind the skirting board."
      - "I tell {other} quietly that I wasn't really a captain."
      - "Nobody knows this, {other}, but I had a daughter in Leeds."
      - "While the lodger sleeps I admit to {other} who left the gas on."
      - "The truth is, {other}, I saw the bright door once and hid from it."
    do:
      - {add: 1, track: peace, of: who}
    say: "{who} confides in {other}."
  fade:
    about: "A ghost withdraws from the scene to recover."
    examples:
      - "I fade."
      - "I'm fading out for the afternoon."
      - "Time to fade and get my presence back."
      - "I sink through the floorboards and become a smell of lavender."
      - "I thin away into the wallpaper until you can't tell me from the roses."
      - "Call me at midnight, I sigh, and dwindle up the chimney."
      - "By the time the vacuum starts there's only a cold spot left."
      - "I go wherever it is we go, and stay there till Thursday."
    do:
      - {add: 2, track: presence, of: who}
    say: "{who} fades."
