format: 1
game: conscience
characters:
- name: Doctor Marlowe
  noble_aspiration: to end the fever
  dark_desire: to be famous for it
- name: Hester
  noble_aspiration: to keep the ferry free
  dark_desire: to ruin the miller
- name: Sergeant Booth
  noble_aspiration: to bring his men home
  dark_desire: never to be afraid
task_die: 20
success_on: 11
keep_words: false
