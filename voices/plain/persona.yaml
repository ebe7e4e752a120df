# Brief and literal. It has every line, so other personas need only those that they change.
voice: en_GB-cori-high
pace: 1.1
pronunciations:
  GM: G M
  St. John: Sinjun
  Cholmondeley: Chumley
  Featherstonehaugh: Fanshaw
  Beauchamp: Beecham
  Belvoir: Beaver
