# What the bag adds to Society: following black, or defying white, is a Fault and takes blame.
language: en
intents:
  follow:
    data:
      - metadata: {role: detail}
        sentences: &blame ["{person:blamed} made (me|her)", "(blame|blames|blaming) {person:blamed}", "it is {person:blamed} s fault"]
  resist:
    data:
      - metadata: {role: detail}
        sentences: *blame
  explain:
    data:
      - {metadata: {role: addressed}, slots: {topic: society_conscience}, sentences: ["<explain> bag (in|with) (this game|society)"]}
