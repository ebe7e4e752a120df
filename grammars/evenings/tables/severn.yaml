game: society
characters:
  - name: Gwen Probert
    lover: Mr. Vaughan
    virtue: a sense of duty
    fault: daydreaming
    plot_points: [a wrong turning, a poem in the post, a harbour meeting]
  - name: Marged Lloyd
    lover: Dr. Pryce
    virtue: quick thinking
    fault: superstition
    plot_points: [a fire put out, a broken mirror, a Friday wedding]
