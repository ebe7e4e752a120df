title: Clutch
about: Young dragons from one nest have a single valley to divide among them.
tracks:
  hoard: {start: 2, min: 0, max: 12}
  fire: {start: 3, min: 0, max: 5}
moves:
  breathe:
    about: "A dragon looses her fire."
    examples:
      - "I breathe."
      - "They're all bunched up on the bridge? I breathe on them."
      - "Spending a fire, goodbye windmill."
      - "My throat glows orange and the whole hayfield goes up."
      - "I open my jaws and cook the knight inside his armour."
      - "One long blast along the battlements until the lead runs off the roof."
      - "I snort a thin jet of flame at the wizard's hat."
      - "She fills her lungs and turns the siege tower into a torch."
    do:
      - {add: -1, track: fire, of: who}
    say: "{who} breathes fire."
  demand_tribute:
    about: "A dragon orders mortals to pay her."
    examples:
      - "I demand tribute."
      - "About time this town paid some tribute, I'm going to ask."
      - "My hoard's pathetic, so I'll shake down the abbey."
      - "Twelve cows and the church bell by sunset, little mayor, or else."
      - "I land on the toll road and tell the merchants to leave one chest each."
      - "What a pretty crown, Your Majesty, you'll be putting it in this sack."
      - "Curled round the granary, I explain what my protection costs per month."
      - "He sticks his head through the guildhall window and orders up all their spoons."
    do:
      - {add: 2, track: hoard, of: who}
    say: "{who} demands tribute."
  sleep:
    about: "A dragon slumbers while time goes by."
    examples:
      - "I sleep."
      - "I'm going to sleep for a decade or so."
      - "No fire left, so it's nap time."
      - "I burrow into the coins until only my nostrils show, and drift off."
      - "Tail over my nose, I snore through two kings and a plague."
      - "Don't disturb me until those acorns are proper trees."
      - "I stretch out on the warm lava shelf and let my eyes close."
      - "She yawns, circles three times, and is soon dreaming of sheep."
    do:
      - {add: 2, track: fire, of: who}
    say: "{who} sleeps."
  pull_rank:
    about: "A dragon makes {other} give way by claiming to be the senior."
    examples:
      - "I pull rank on {other}."
      - "Pulling rank, {other}, that mountain's mine."
      - "I outrank {other}, so one hoard comes to me."
      - "I hatched a full hour before you, {other}, so drop the ruby."
      - "I spread my wings to their widest and wait for {other} to bow."
      - "Eldest eats first, {other}, that was always Mother's rule."
      - "Looming over {other}, I point out which of us has grown horns yet."
      - "You've still got shell behind your ears, {other}, get off my ledge."
    do:
      - {add: 1, track: hoard, of: who}
      - {add: -1, track: hoard, of: other}
    say: "{who} pulls rank on {other}."
  riddle:
    about: "A dragon sets {other} a puzzle for a stake."
    examples:
      - "I riddle {other}."
      - "Got a riddle for you, {other}."
      - "One hoard says {other} can't solve this."
      - "What has a mouth, {other}, and a bed, yet never eats or sleeps?"
      - "Three guesses, {other}, the more you take from me the bigger I get."
      - "I coil up comfortably and pose {other} the one about the two doors."
      - "Tell me what's golden inside with no lid, {other}, and keep the goblet."
      - "She asks {other} what walks all day on its head, and starts counting."
    say: "{who} sets {other} a riddle."
