title: Updraft
about: "A family crosses a continent in a patched balloon, going wherever the wind allows."
tracks:
  height: {start: 3, min: 0, max: 6}
  belongings: {start: 5, min: 0, max: 6}
moves:
  burn:
    about: "A character fires the burner to climb."
    examples:
      - "I burn."
      - "Long burn, we need to clear that ridge."
      - "I'll give it a burn for one more height."
      - "I haul on the chain and the flame roars up into the silk."
      - "Mind your eyebrows, I'm opening the valve all the way."
      - "I feed the stove another brick of peat and pump the bellows."
      - "Short blasts of fire, one after another, until the steeple passes under us."
      - "I relight the jet and keep it going until we're above the cloud."
    do:
      - {add: 1, track: height, of: who}
    say: "{who} takes them up."
  let_go:
    about: "A character throws a treasured thing overboard."
    examples:
      - "I let go of something."
      - "I'm letting go of the accordion."
      - "Cross off one of my belongings, it's over the side."
      - "I tip Grandmother's sewing machine over the rim and watch it shrink."
      - "His letters weigh hardly anything, but I scatter them anyway."
      - "Goodbye, encyclopaedia, I say, dropping it volume by volume into the lake."
      - "I cut the cord that holds my bicycle under the basket."
      - "We have no house now, so out goes the front door key."
    do:
      - {add: -1, track: belongings, of: who}
      - {add: 2, track: height, of: who}
    say: "{who} lightens the basket."
  look_down:
    about: "A player describes the country below."
    examples:
      - "I look down."
      - "I'll have a look down and tell you what's there."
      - "Looking down, it's all salt pans now."
      - "Below us there's a town built in rings, with a wedding in the middle."
      - "Through a hole in the mist I see a thousand white cattle swimming."
      - "Our shadow is sliding over orchards where children run after it."
      - "I lean out with the spyglass and find a railway that ends in the sea."
      - "Underneath it's black forest to the horizon, with one lit window."
    say: "{who} tells what lies below."
  hold_on:
    about: "A character keeps {other} from falling."
    examples:
      - "I hold on to {other}."
      - "I'm holding on to you, {other}, go ahead and reach."
      - "Somebody has to hold on to {other}, so I do."
      - "I grab {other} by the belt as the basket tips."
      - "I wrap the safety line round my waist while {other} climbs the netting."
      - "I have both your ankles, {other}, you're not going anywhere."
      - "When the squall hits I pin {other} to the wicker with my whole weight."
      - "I catch {other}'s sleeve just as that foot slips off the edge."
    say: "{who} has hold of {other}."
  touch_down:
    about: "A character lands the balloon."
    examples:
      - "I touch down."
      - "Let's touch down by that farm, I'm doing it."
      - "Height to zero, I'm bringing us in."
      - "I pull the vent cord and we sink gently into the barley."
      - "Bend your knees, everybody, I'm putting us on that sandbank."
      - "I throw the grapnel into a hedge and haul us to earth."
      - "We bump three times across the football pitch before I get her stopped."
      - "I spill the hot air and settle the basket on the monastery roof."
    do:
      - {add: -6, track: height, of: who}
    say: "{who} lands."
