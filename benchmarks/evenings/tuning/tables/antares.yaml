game: conscience
characters:
  - name: Detective Russo
    noble_aspiration: to clear the innocent
    dark_desire: to get even
  - name: Father Quinn
    noble_aspiration: to shelter the lost
    dark_desire: to be obeyed
  - name: Lola Marchetti
    noble_aspiration: to keep her sister safe
    dark_desire: to own the club
  - name: Benny Katz
    noble_aspiration: to print the truth
    dark_desire: a drink and a byline
