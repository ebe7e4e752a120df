title: Netsuke
about: "Poor retainers of a provincial lord keep up appearances in the shogun's Edo."
tracks:
  face: {start: 3, min: 0, max: 6}
  debt: {start: 2, min: 0, max: 8}
moves:
  apologise:
    about: "A character formally begs the pardon of {other}."
    examples:
      - "I apologise to {other}."
      - "I'd better go and apologise to {other}, the full version."
      - "I'll lose the face, {other}, this is a proper apology."
      - "I press my forehead to the mat before {other} and stay there until spoken to."
      - "My rudeness at the gate was unforgivable, {other}, and the fault is mine alone."
      - "He kneels in the rain outside {other}'s lodging with his head freshly shaved."
      - "I have shamed you before your guests, {other}, and I beg you to overlook it."
      - "I bring {other} a box of sweets and admit I should never have said it."
    do:
      - {add: -1, track: face, of: who}
      - {add: 1, track: face, of: other}
    say: "{who} bows low to {other}."
  cover_for:
    about: "A character hides a lapse by {other} from their superiors."
    examples:
      - "I cover for {other}."
      - "Don't panic, {other}, I'll cover for you with the steward."
      - "I can save {other} some face if I cover for them here."
      - "My lord, {other} is absent only because I sent them to fetch your medicine."
      - "I cough loudly so nobody hears {other} get the councillor's title wrong."
      - "She steps in front of {other} to hide the sake stain from the inspector."
      - "I stamp the duty roster with {other}'s seal, as though they'd been here all night."
      - "The vase was already cracked, sir, and {other} was nowhere near it."
    do:
      - {add: 1, track: face, of: other}
    say: "{who} smooths it over for {other}."
  borrow:
    about: "A character raises money she cannot repay."
    examples:
      - "I borrow."
      - "Guess I'm borrowing from the rice broker again."
      - "What's one more debt? I borrow five ryo."
      - "I sign away next autumn's stipend for a small, heavy paper packet."
      - "Only until New Year, master merchant, and at whatever interest you think proper."
      - "He leaves his blade at the pawnshop and walks out wearing a bamboo one."
      - "Hat pulled low, I visit the moneylender's back door and ask for an advance."
      - "I offer grandmother's lacquer chest as security and take the coins without counting."
    do:
      - {add: 2, track: debt, of: who}
    say: "{who} signs another note."
  show_off:
    about: "A character makes a costly display of rank or taste."
    examples:
      - "I show off."
      - "The Satsuma men are here, so naturally I show off."
      - "I need face badly, let me show off a bit."
      - "I let my coat fall open so everybody sees the painted silk lining."
      - "Oh, this little ivory rat? A Kyoto master carved it specially for me."
      - "She serves the first bonito of the season and mentions what it cost."
      - "I hire twelve attendants just to walk me two streets to the theatre."
      - "He takes the best boat at the fireworks and hangs his crest on every lantern."
    do:
      - {add: 2, track: face, of: who}
      - {add: 1, track: debt, of: who}
    say: "All eyes turn to {who}."
  moonlight:
    about: "A character secretly does paid work beneath her rank."
    examples:
      - "I moonlight."
      - "I'll moonlight this week and work some debt off."
      - "Nothing for it but more moonlighting."
      - "Behind closed shutters I paste paper onto umbrellas at four coppers apiece."
      - "He breeds crickets in the barracks and has a servant sell them."
      - "Under a false name I teach sums to the tofu maker's children."
      - "I tie a cloth over my topknot and unload barges until dawn for wages."
      - "Thirty toothpicks a bundle, madam, and please don't tell anyone who whittled them."
    do:
      - {add: -1, track: debt, of: who}
      - {add: -1, track: face, of: who}
    say: "{who} works late and tells nobody."
