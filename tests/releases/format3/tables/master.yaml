format: 1
game: master
characters:
- name: Bruno
  self_loathing: 1
  weariness: 2
  more_than_human: no lock can stop him, unless it is of silver
  less_than_human: he cannot cross a threshold, unless carrying something
  connections:
  - Marta
  - Father Emil
- name: Ottilie
  self_loathing: 2
  weariness: 1
  more_than_human: she hears every whisper, except in church
  less_than_human: she has no face that anyone remembers, except children
  connections:
  - Jakob
  - Widow Stein
- name: Casper
  self_loathing: 3
  weariness: 0
  more_than_human: he climbs like a spider, except when watched
  less_than_human: he can only repeat others, unless he is weeping
  connections:
  - Annika
  - Leopold
town: Lindenbruck
reason: 3
master:
  name: Baron Falkenrath
  fear: 4
  needs: the voices of the living, for his organ
  wants: the applause of the Imperial Conservatory
own_dice: true
