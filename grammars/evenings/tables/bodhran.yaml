game: master
master: {name: Lord Carrick, fear: 5}
reason: 6
characters:
  - {name: Spancel, self_loathing: 1, weariness: 2, more_than_human: "outruns any horse, except uphill", less_than_human: "cannot cross a threshold, unless cursed at", connections: [Nuala, Father Devane]}
  - {name: Creel, self_loathing: 2, weariness: 1, more_than_human: "hears any whisper, except prayers", less_than_human: "smells of fish, unless it snows", connections: [Donal, Peig]}
  - {name: Tongs, self_loathing: 1, weariness: 2, more_than_human: "holds fire, except turf", less_than_human: "shakes, unless working", connections: [Sorcha, Master Hanlon]}
