format: 1
pace: 1.15
persona: plain
reminders: true
volume: 0.49
wake_word_only: false
