title: Beanstalk
about: Jack's cousins go up to see what all the fuss was about.
tracks:
  beans: {start: 3, min: 0, max: 5}
moves:
  climb:
    about: "A character goes higher."
    examples:
      - "I climb."
      - "Up I go."
      - "I climb the table leg."
      - "I keep climbing."
      - "I shin up the stalk."
      - "Next branch for me."
    say: "{who} climbs."
  hide:
    about: "A character gets out of the giant's sight."
    examples:
      - "I hide."
      - "I hide in the oven."
      - "Into the teapot, quick."
      - "I duck behind the loaf."
      - "I'm hiding."
    say: "{who} hides."
  plant_a_bean:
    about: "A player spends a bean to make something grow."
    examples:
      - "I plant a bean."
      - "I use a bean."
      - "Bean in the ground."
      - "I drop one in the flowerpot."
      - "Spending a bean for a vine."
      - "I sow one right here."
    do:
      - {add: -1, track: beans, of: who}
    say: "{who} plants a bean."
  leg_up:
    about: "A character boosts {other}."
    examples:
      - "I give {other} a leg up."
      - "I boost {other}."
      - "On my shoulders, {other}."
      - "Leg up for {other}."
      - "I lift {other} to the latch."
    do:
      - {add: 1, track: beans, of: who}
    say: "{who} boosts {other}."
