game: society
characters:
  - name: Aurelia Finch
    lover: Mr. Locke
    virtue: serenity
    fault: sleepwalking
    plot_points: [a moonlit meeting, a shared dream, a waking proposal]
  - name: Thea Marlow
    lover: Captain Hume
    virtue: resourcefulness
    fault: recklessness
    plot_points: [a cliff path, a shipwreck, a lighthouse]
  - name: Ida Penrose
    lover: Mr. Quill
    virtue: attention to nature
    fault: collecting dead things
    plot_points: [a rare beetle, a cabinet shown, a species named]
