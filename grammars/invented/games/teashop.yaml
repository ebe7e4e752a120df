title: The Teashop at Pudding Cross
about: "Friends keep a village teashop through one rainy season and quietly sort out their customers' lives."
tracks:
  energy: {start: 4, min: 0, max: 6}
  goodwill: {start: 1, min: 0, max: 8}
moves:
  bake:
    about: "A character makes something in the oven."
    examples:
      - "I bake."
      - "I'll be up at five baking for the walkers."
      - "One energy for a big bake, then."
      - "I rub butter into flour and get two dozen scones in before opening."
      - "Those windfalls are going into a cake with plenty of cinnamon."
      - "I knock back the dough and plait it the way his mother did."
      - "Out comes a tray of ginger biscuits, only slightly caught at the edges."
      - "I whisk six whites stiff and slide the meringues onto the bottom shelf."
    do:
      - {add: -1, track: energy, of: who}
      - {add: 1, track: goodwill, of: who}
    say: "{who} bakes."
  put_the_kettle_on:
    about: "A character sits a troubled customer down with tea and listens."
    examples:
      - "I put the kettle on."
      - "Oh, the poor man, kettle's going on."
      - "This is a put the kettle on situation."
      - "Sit by the stove, Mrs Abara, drink that, and tell me everything."
      - "I bring the postman a pot he didn't order and pull up a chair."
      - "Milk, two sugars, and now what's all this about your Kevin?"
      - "I turn the sign to closed and pour the crying girl some Assam."
      - "I keep topping up the doctor's cup until she says what's wrong."
    do:
      - {add: 1, track: goodwill, of: who}
    say: "{who} pours and listens."
  gossip:
    about: "A character passes village news to {other}."
    examples:
      - "I gossip with {other}."
      - "Ooh, {other}, I've got gossip."
      - "A bit of a gossip with {other} over the drying-up."
      - "You'll never guess whose bicycle was outside the forge all night, {other}."
      - "I whisper to {other} that the colonel's jam is shop-bought."
      - "Don't repeat this, {other}, but the Pooles have had the valuers in."
      - "Behind the urn I tell {other} who's been writing to the vet."
      - "Have you heard, {other}? The new teacher has been married three times."
    do:
      - {add: 1, track: energy, of: who}
    say: "{who} has news for {other}."
  take_over:
    about: "A character does the work of {other} so that she can rest."
    examples:
      - "I take over from {other}."
      - "Shift, {other}, I'm taking over the till."
      - "{other} is out of energy, so I'll do her tables."
      - "Give me that apron, {other}, and go and put your feet up."
      - "I send {other} home early and face the coach party myself."
      - "I lift the mop out of {other}'s hands and finish the floor."
      - "Have a lie-in tomorrow, {other}, I'll see to the milk delivery."
      - "While {other} dozes in the pantry I get through all her washing-up."
    do:
      - {add: -1, track: energy, of: who}
      - {add: 2, track: energy, of: other}
    say: "{who} gives {other} a break."
  regular:
    about: "A player invents a customer who always comes in."
    examples:
      - "I add a regular."
      - "I've got a new regular for the window table."
      - "Can I spend a goodwill on a regular?"
      - "There's a retired diver called Mr Finch who has one teacake every day at ten."
      - "Let's say two sisters come each Friday and sit at separate tables."
      - "New card: Dilys, drives the mobile library, always pays in coppers."
      - "I'm inventing a boy who does his homework here because home's too loud."
      - "Every market day we get a beekeeper who brings her own spoon."
    do:
      - {add: -1, track: goodwill, of: who}
    say: "The bell rings for {who}'s regular."
