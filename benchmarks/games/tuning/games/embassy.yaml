title: The Embassy at Tau Ceti
about: "Earth's first diplomats try to get a treaty from aliens who speak in colour and smell."
tracks:
  standing: {start: 2, min: 0, max: 6}
  fluency: {start: 0, min: 0, max: 6}
moves:
  present_a_gift:
    about: "A diplomat gives the hosts something from Earth."
    examples:
      - "I present a gift."
      - "This seems like the moment to present our gift."
      - "A little gift might help my standing."
      - "I set a jar of Atlantic seawater before the Matriarch and step back."
      - "Please accept this cello, on behalf of nine billion of us."
      - "I unstrap my grandfather's watch and lay it in the nearest tendril."
      - "We've carried these orange seeds twelve light years, and now they are yours."
      - "With both hands I hold out the box of lavender soap."
    do:
      - {add: 1, track: standing, of: who}
    say: "{who} offers a gift."
  interpret:
    about: "A diplomat works out what the aliens mean."
    examples:
      - "I interpret."
      - "Let me have a go at interpreting that."
      - "With my fluency, can I tell what it said?"
      - "Violet, then burnt sugar, I think that's a question about our children."
      - "I replay the flashes at quarter speed and check them against my notebook."
      - "It smelled like this at the funeral, so it must mean goodbye."
      - "I sniff the air, watch the ripples on its mantle and piece the sentence together."
      - "Hang on, green isn't no, green is not yet, they're asking us to wait."
    do:
      - {add: 1, track: fluency, of: who}
    say: "{who} ventures a translation."
  apologise_for:
    about: "A diplomat makes amends to the hosts for the conduct of {other}."
    examples:
      - "I apologise for {other}."
      - "Once again I find myself apologising for {other}."
      - "I'll give up a standing to smooth over what {other} did."
      - "Forgive {other}, Excellency, among us the showing of teeth is friendly."
      - "I paint my face the blue of shame on {other}'s behalf."
      - "Our colleague {other} didn't know that the chair was your uncle, and we're mortified."
      - "Kneeling in the shallows, I beg the court to overlook {other}'s sneeze."
      - "I send round a formal scent of regret about {other} and the sacred pond."
    do:
      - {add: -1, track: standing, of: who}
      - {add: 2, track: standing, of: other}
    say: "{who} makes amends for {other}."
  overrule:
    about: "A diplomat publicly cancels what {other} has said or promised."
    examples:
      - "I overrule {other}."
      - "No, I'm overruling you, {other}."
      - "It'll hurt {other}'s standing, but I have to overrule."
      - "Honoured hosts, {other} does not speak for Earth in this matter."
      - "I take the pen from {other} and cross out the clause about Mars."
      - "That offer is withdrawn, {other}, you had no authority to make it."
      - "I switch off {other}'s colour lamp in mid sentence and flash the opposite."
      - "In front of both delegations I order {other} to take it back and sit down."
    do:
      - {add: -1, track: standing, of: other}
    say: "{who} overrules {other}."
  stall:
    about: "A diplomat plays for time."
    examples:
      - "I stall."
      - "You two go, I'll keep stalling them."
      - "I can afford one standing to stall until morning."
      - "A fascinating proposal, which I must of course refer to my government."
      - "I begin reciting the full list of Earth's nations, very slowly."
      - "Before we answer, might we revisit the shape of the table?"
      - "I pretend the translator's battery has died and go hunting for another."
      - "Alas, it's a sacred human holiday called the weekend, so we can't sign today."
    do:
      - {add: -1, track: standing, of: who}
    say: "{who} buys time."
