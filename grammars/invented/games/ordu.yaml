title: Ordu
about: "The Great Khan is dead, and his widows and sons gather on the steppe to choose another."
tracks:
  herds: {start: 5, min: 0, max: 9}
  banners: {start: 2, min: 0, max: 9}
moves:
  boast:
    about: "A character proclaims her own deeds."
    examples:
      - "I boast."
      - "Hand me the bowl, it's my turn to boast."
      - "A good boast should win me a banner here."
      - "I watered my horse in the Danube while you lot were counting sheep!"
      - "He lists every city he has taken, and runs out of fingers twice."
      - "Who ran this empire for five years while the men were away? I did."
      - "I stand up and tell the tent how I shot two cranes with one arrow."
      - "Kings have held my stirrup, cousins, and thanked me for the honour."
    do:
      - {add: 1, track: banners, of: who}
    say: "{who} fills the tent with her deeds."
  wrestle:
    about: "A character grapples with {other} before the clans."
    examples:
      - "I wrestle {other}."
      - "Come on, {other}, I'll wrestle you for it."
      - "A banner says I can wrestle {other} to the ground."
      - "I seize {other} by the sash and try to hook a leg."
      - "Coat off, {other}, first one to touch the grass loses a hundred horses."
      - "She circles with her arms out like an eagle, then dives at {other}'s knees."
      - "I lock shoulders with {other} and heave while the whole camp roars."
      - "He gets a hip under {other} and goes for the throw."
    do:
      - {add: 1, track: banners, of: who}
      - {add: -1, track: banners, of: other}
    say: "{who} and {other} come to grips."
  arrange_a_match:
    about: "A character offers a marriage between her family and that of {other}."
    examples:
      - "I arrange a match with {other}."
      - "{other}, you've got a son, shall we arrange a match?"
      - "I'll put up two herds for a match with {other}'s family."
      - "My eldest daughter rides well, {other}, and your boy needs a clever wife."
      - "I send {other} nine white camels and ask for a bride for my brother."
      - "Let our grandchildren be the same children, {other}, and we needn't quarrel."
      - "Over the mutton she suggests to {other} that a wedding would settle the pasture question."
      - "I promise my nephew to {other}'s niece, as soon as both can walk."
    do:
      - {add: -2, track: herds, of: who}
      - {add: 2, track: herds, of: other}
      - {add: 1, track: banners, of: who}
    say: "{who} would be kin to {other}."
  stall:
    about: "A character delays the election with an excuse."
    examples:
      - "I stall."
      - "I haven't got the banners yet, so I stall."
      - "Stalling again, it worked last summer."
      - "I send word that my gout is terrible and nothing can be decided without me."
      - "Surely we can't choose until the western princes arrive, perhaps next spring."
      - "She has her shaman announce that the whole month is unlucky for elections."
      - "My caravan advances toward the assembly at about two miles a day."
      - "He insists on another forty days of mourning before anyone talks business."
    do:
      - {add: -1, track: herds, of: who}
    say: "Everyone waits on {who}."
  feast:
    about: "A character feeds the clans to win them over."
    examples:
      - "I throw a feast."
      - "Feast at my place, all the generals are invited."
      - "I'll turn two herds into a feast."
      - "I have five hundred sheep boiled and open the sides of the golden tent."
      - "Drink, commanders, there's mare's milk enough here to float a cart!"
      - "She seats the wavering chiefs beside her and hands each the fat tail herself."
      - "For seven days nobody passes my camp without being stuffed with roast meat."
      - "He sets the silver fountain running with wine and calls in every hungry rider."
    do:
      - {add: -2, track: herds, of: who}
      - {add: 2, track: banners, of: who}
    say: "The clans eat at {who}'s fire."
