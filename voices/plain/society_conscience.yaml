explain.society_conscience: >-
  Virtue is white and Fault is black, and each move offers a token. Following white or defying black is a
  Virtue move. Following black or defying white is a Fault, with blame as usual, whatever the dice say.
