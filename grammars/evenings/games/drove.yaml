title: "Dry Season"
about: "Farmers nurse their land through a drought, with no GM."
tracks:
  water: {start: 2, min: 0, max: 8}
  debt: {start: 2, min: 0, max: 8}
moves:
  drill:
    about: "A character drills a borehole."
    examples:
      - "I drill."
      - "I sink a borehole."
      - "I dig a well."
      - "I bring in the rig."
      - "I bore for water."
      - "I go deeper."
      - "I put down a new hole."
      - "I try for groundwater."
    do:
      - {add: 2, track: water}
    say: "{who} drills."
  share:
    about: "A character sends water to {other}."
    examples:
      - "I share water with {other}."
      - "I send {other} a tanker."
      - "I open my dam to {other}."
      - "{other} can use my trough."
      - "I run a pipe to {other}."
      - "I fill {other}'s tank."
      - "I give {other} water."
      - "I let {other}'s herd drink."
    do:
      - {add: 1, track: water, of: other}
    say: "{who} shares water with {other}."
  mortgage:
    about: "A character borrows from the bank."
    examples:
      - "I mortgage the farm."
      - "I take a loan."
      - "I go to the bank."
      - "I borrow more."
      - "I sign for credit."
      - "I extend the overdraft."
      - "I bond the land."
      - "I get into debt."
    do:
      - {add: 2, track: debt}
    say: "{who} borrows."
  sell:
    about: "A character sells livestock."
    examples:
      - "I sell stock."
      - "I auction my sheep."
      - "I send cattle to market."
      - "I thin the herd."
      - "I sell the ram."
      - "I let the lambs go."
      - "I cash in some goats."
      - "I load the ewes for sale."
    do:
      - {add: -1, track: debt}
    say: "{who} sells stock."
