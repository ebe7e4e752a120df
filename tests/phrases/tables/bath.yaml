game: society
characters:
  - {name: Cecily Harcourt, lover: Mr. Ashby, virtue: candour, fault: a hot temper}
  - {name: Beatrice Langley, lover: Captain Trent, virtue: courage, fault: gambling}
  - {name: Rosalind Thackeray, lover: Sir Edwin Pike, virtue: a fine singing voice, fault: vanity}
  - {name: Dorothea Winslow, lover: Dr. Maddox, virtue: kindness, fault: curiosity}
