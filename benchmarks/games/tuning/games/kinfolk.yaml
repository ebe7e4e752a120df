title: The Top Field
about: "The heirs to a Welsh hill farm have four seasons to settle who stays."
tracks:
  claim: {start: 2, min: 0, max: 7}
  weariness: {start: 1, min: 0, max: 6}
moves:
  muck_in:
    about: "A character does hard work on the farm."
    examples:
      - "I muck in."
      - "I'll muck in with the shearing, then."
      - "Mucking in all week, that's got to be worth some claim."
      - "I'm in the lambing shed from dusk to dawn with my sleeves rolled up."
      - "I rebuild twenty yards of wall in the sleet, stone by stone."
      - "Give me the spade, that ditch won't clear itself before the rain."
      - "Still in my office shoes, I start throwing bales onto the trailer."
      - "I take the dog up the mountain and dig six ewes out of the drift."
    do:
      - {add: 1, track: claim, of: who}
      - {add: 1, track: weariness, of: who}
    say: "{who} puts in the hours."
  guilt_trip:
    about: "A character reminds {other} of what is owed to the family."
    examples:
      - "I guilt trip {other}."
      - "Full guilt trip on {other}, just like Mam would."
      - "I'm laying the guilt on thick, {other}, take a weariness."
      - "No, you go back to Cardiff, {other}, I'll manage, I always have."
      - "He asked for you at the end, {other}, and I had to say you were busy."
      - "I show {other} my hands and ask who paid for that university."
      - "Five generations, {other}, and you'd be the one who walked away."
      - "I mention to {other} that I haven't had a holiday since I was nineteen."
    do:
      - {add: 1, track: weariness, of: other}
    say: "{who} leans on {other}'s conscience."
  do_the_books:
    about: "A character faces the farm's accounts."
    examples:
      - "I do the books."
      - "Somebody has to look at the books, so it's me."
      - "I'm doing the books tonight, give me the weariness."
      - "I tip the biscuit tin of receipts onto the table and find a calculator."
      - "I open all the red envelopes Dad hid behind the clock and total them."
      - "Feed, diesel, vet, I add it up three times and it's still a loss."
      - "I sit up with the subsidy forms and the bank statements side by side."
      - "Going down the ledger with a ruler, I work out how long the overdraft lasts."
    do:
      - {add: 1, track: weariness, of: who}
    say: "{who} looks at the numbers."
  buy_out:
    about: "A character offers {other} something for a share of the farm."
    examples:
      - "I buy {other} out."
      - "What would it take to buy you out, {other}?"
      - "I'm making an offer for some of {other}'s claim."
      - "Forty thousand for your third, {other}, paid over ten years."
      - "I write a figure on a feed bag and push it towards {other}."
      - "You have the cottage and Mam's savings, {other}, and sign the grazing to me."
      - "I'll clear your mortgage, {other}, if your name comes off the deeds."
      - "I meet {other} at the gate with a cheque already filled in."
    do:
      - {add: -1, track: claim, of: other}
      - {add: 1, track: claim, of: who}
    say: "{who} makes {other} an offer."
  walk_the_bounds:
    about: "A character wanders the land alone and takes it in."
    examples:
      - "I walk the bounds."
      - "I need to shed some weariness, I'm off round the bounds."
      - "Before breakfast I go and walk the bounds like Taid did."
      - "I follow the stream up to the rowan and stand looking at the valley."
      - "I go the long way round by the old quarry, saying each field's name."
      - "With no job in mind, I wander along our fence until the light goes."
      - "I climb to the cairn by myself and listen to the curlews."
      - "Hands in pockets, I stroll down to where our land meets the Pritchards'."
    do:
      - {add: -2, track: weariness, of: who}
    say: "{who} walks the land."
