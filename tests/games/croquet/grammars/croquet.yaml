language: en
hints: [hoop]
intents:
  run_hoop:
    data:
      - sentences: ["{subject:who} (run|runs) (a|the next) hoop"]
