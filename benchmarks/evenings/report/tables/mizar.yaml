game: conscience
characters:
  - name: Corporal Adeyemi
    noble_aspiration: to serve honestly
    dark_desire: promotion
  - name: Mama Bisi
    noble_aspiration: to raise her grandson well
    dark_desire: respect at any price
  - name: Tunde
    noble_aspiration: to finish school
    dark_desire: quick money
