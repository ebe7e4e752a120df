game: master
master: {name: Director Hale, fear: 4}
reason: 4
characters:
  - {name: Six, self_loathing: 2, weariness: 1, more_than_human: "survives vacuum, except when asleep", less_than_human: "cannot use doors, unless escorted", connections: [Imani, Chief Okoro]}
  - {name: Patch, self_loathing: 1, weariness: 0, more_than_human: "repairs anything, except herself", less_than_human: "cannot lie, unless by radio", connections: [Ravi, Doc Lund]}
  - {name: Ledger, self_loathing: 1, weariness: 2, more_than_human: "recalls every record, except his own", less_than_human: "freezes at alarms, unless he set them", connections: [Yun, Tess]}
  - {name: Crawl, self_loathing: 3, weariness: 0, more_than_human: "fits any duct, except a hot one", less_than_human: "blind, unless in red light", connections: [Benny, Marta]}
