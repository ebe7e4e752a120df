title: Forebears
about: "Cousins stranded in 1958 must make sure that their grandparents fall in love."
tracks:
  existence: {start: 4, min: 0, max: 6}
  gossip: {start: 0, min: 0, max: 6}
moves:
  set_up:
    about: "A cousin arranges for the grandparents to meet."
    examples:
      - "I set them up."
      - "I'm going to set those two up at the dance."
      - "My existence needs this, so I play matchmaker."
      - "I send each of them one ticket for neighbouring seats at the Odeon."
      - "Say, Walter, that girl at the counter needs someone to walk her home."
      - "I let the air out of Grandma's bicycle right outside Grandpa's garage."
      - "A dollar to the Ferris wheel man, and they get stuck at the top together."
      - "I swap their library books so they'll have to find each other."
    do:
      - {add: 1, track: existence, of: who}
    say: "{who} gives romance a push."
  run_interference:
    about: "A cousin keeps a rival or a chaperone out of the way."
    examples:
      - "I run interference."
      - "Leave the quarterback to me, I'll run interference."
      - "It'll cause gossip, but I'm keeping her mother busy."
      - "I corner the handsome dentist and ask him forty questions about gums."
      - "Reverend, come quick, there's something you must see at the far end of town!"
      - "I drag Grandma's other suitor onto the floor for three polkas running."
      - "Whoops, my milkshake goes all over Chip before he can reach their booth."
      - "I give the old boyfriend very careful directions to the wrong lake."
    do:
      - {add: 1, track: gossip, of: who}
    say: "{who} heads off trouble."
  hush:
    about: "A cousin stops {other} from giving away the future."
    examples:
      - "I hush {other}."
      - "Hush, {other}, not in front of them."
      - "I shut {other} up before we get more gossip."
      - "I kick {other} under the table at the word internet."
      - "Ha ha, {other}, nobody's been to the moon, eat your pie."
      - "I have a violent coughing fit to drown out {other}."
      - "My hand's over {other}'s mouth before the second half of Grandma gets out."
      - "Ix-nay on the future, {other}, the sheriff is right behind you."
    do:
      - {add: -1, track: gossip, of: other}
    say: "{who} hushes {other}."
  family_story:
    about: "A player recalls a piece of family lore that turns out to be useful."
    examples:
      - "Family story."
      - "Wait, there's a family story about this."
      - "I'll spend an existence to add some family lore."
      - "Mom always said he proposed in a thunderstorm, so there's one coming."
      - "Every Thanksgiving we heard how the spare key lived in the stone frog."
      - "I'm declaring that Great-aunt Ida drove an ambulance and can start any engine."
      - "According to Dad, Grandma never could resist a man who liked beagles."
      - "It's in the old album, they had a secret spot behind the cannery."
    do:
      - {add: -1, track: existence, of: who}
    say: "{who} has heard this one before."
  vouch:
    about: "A cousin tells the townsfolk that {other} is respectable."
    examples:
      - "I vouch for {other}."
      - "I can vouch for {other}, officer."
      - "Let me take some of the gossip off {other}."
      - "Oh, {other} is from Canada, ma'am, they all dress like that."
      - "I assure the principal that {other} got those tattoos in the navy."
      - "I've known {other} all my life, and you won't find a better Methodist."
      - "At the beauty parlour I put it about that {other} comes from very good people."
      - "A Russian spy, {other}? Sheriff, that kid was an Eagle Scout."
    do:
      - {add: -2, track: gossip, of: other}
      - {add: 1, track: gossip, of: who}
    say: "{who} vouches for {other}."
