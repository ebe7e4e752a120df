title: "Thin Air"
about: "A failing space station, played without a GM."
tracks:
  oxygen: {start: 2, min: 0, max: 8}
  nerve: {start: 2, min: 0, max: 8}
moves:
  spacewalk:
    about: "A character goes outside the hull."
    examples:
      - "I spacewalk."
      - "I go outside."
      - "I suit up and exit."
      - "I do an EVA."
      - "I crawl along the hull."
      - "Out the lock I go."
      - "I clip on and step into vacuum."
      - "I take a walk outside."
    do:
      - {add: -1, track: oxygen}
    say: "{who} goes outside."
  siphon:
    about: "A character takes air from {other}."
    examples:
      - "I siphon from {other}."
      - "I steal {other}'s air."
      - "I drain {other}'s tank."
      - "{other} loses oxygen to me."
      - "I tap {other}'s line."
      - "I bleed {other}'s reserve."
      - "I help myself to {other}'s oxygen."
      - "I take a bottle off {other}."
    do:
      - {add: -2, track: oxygen, of: other}
    say: "{who} siphons from {other}."
  call_home:
    about: "A character sends a message to Earth."
    examples:
      - "I call home."
      - "I radio Earth."
      - "I message my family."
      - "I record a goodbye."
      - "I ring my mother."
      - "I transmit a letter."
      - "I phone my kids."
      - "I send word to the ground."
    do:
      - {add: 1, track: nerve}
    say: "{who} calls home."
  hibernate:
    about: "A character enters cold sleep."
    examples:
      - "I hibernate."
      - "I get in the pod."
      - "I go into cryo."
      - "Cold sleep for me."
      - "I freeze myself."
      - "I go under."
      - "I sleep out the shift."
      - "I enter stasis."
    do:
      - {add: 2, track: oxygen}
    say: "{who} hibernates."
