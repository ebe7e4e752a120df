game: society
characters:
  - name: Dolly Fenwick
    lover: Mr. Armstrong
    virtue: a warm heart
    fault: brawling
    plot_points: [a black eye, a bunch of violets, a church door]
  - name: Isabel Charlton
    lover: Lord Percy
    virtue: good manners
    fault: tall tales
    plot_points: [a mistaken title, the truth told, a castle]
  - name: Nancy Robson
    lover: Captain Milburn
    virtue: a good head for drink
    fault: pinching things
    plot_points: [a toast, a spoon returned, a ship]
  - name: Peggy Dodds
    lover: Mr. Heron
    virtue: plain speaking
    fault: nagging
    plot_points: [a list of faults, a day of silence, a kiss]
