game: master
characters:
  - name: Barnacle
    self_loathing: 1
    weariness: 2
    more_than_human: [underwater, fresh]
    less_than_human: [clumsy, boat]
    connections: [Maeve, Donal]
  - name: Threadneedle
    self_loathing: 3
    weariness: 0
    more_than_human: [mend, loved]
    less_than_human: [truth, dying]
    connections: [Orla, Finbar]
lines:
  - "Niamh: That's the last box out of the attic, and look what was in it."
  - "Cormac: Is that my handwriting? God, I did circles over the i's."
  - "Niamh: We've no telly and no beds, so. Narrator, we'll play My Life with Master."
  - "Eoin: Will we use the old characters?"
  - "Cormac: Mine was called Lord Darkblood. We will not."
  - "Niamh: New ones. The Master's a Captain Mordaunt, he lives in a wreck on the strand and he's raising his drowned crew one at a time."
  - "Eoin: Then he'll need somebody to go down for them. I can breathe underwater."
  - "Niamh: There has to be a catch."
  - "Eoin: Not in fresh water. He'd drown in a bath."
  - "Cormac: Has he a name?"
  - "Eoin: Limpet."
  - "Cormac: And I'll sew them back together when they come up. Threadneedle."
  - "Niamh: Are we keeping this lamp or is it for the skip?"
  - "Eoin: Mam said skip."
  - "Cormac: Mam said skip about my Leaving Cert. I'll take it."
  - "Niamh: So what's Threadneedle's More than Human?"
  - "Cormac: He can mend anything at all, except a thing that somebody loved."
  - "Eoin: Ah, here. Not tonight, with the house and everything."
  - "Cormac: Sorry. Will I change it?"
  - "Eoin: No, keep it, it's very good. I'm only saying."
  - "Niamh: Do your points."
  - "Cormac: The whole three in Self-Loathing."
  - "Eoin: Two in Weariness, and the one left over in the other. And he's desperately clumsy, except on a boat."
  - "Niamh: Is there a cup left in the place?"
  - "Cormac: There's a gravy jug and a vase."
  - "Niamh: Give us the jug. You've no Less than Human yet."
  - "Cormac: He's afraid of the sea, maybe."
  - "Eoin: He lives in a wreck. He'd be screaming the whole game."
  - "Cormac: He would. Scrap that. He can't tell the truth, except to the dying."
  - "Niamh: Grand. Who are ye soft on, in the town?"
  - "Eoin: Maeve, the widow. He's seen her husband down there and he can't decide whether to say."
  - "Niamh: One more."
  - "Eoin: A young lad who fishes off the pier. Donal. I put things on his hook for him."
  - "Cormac: I'll have Orla, that runs the drapery, and Mrs. Hegarty."
  - "Niamh: You can't have Mrs. Hegarty, she's real, she's through that wall."
  - "Cormac: Old Finbar, so. He's been dying for years, so we've great chats."
  - "Eoin: What's the other yoke that sticks to rocks? The sharp one?"
  - "Niamh: Barnacle."
  - "Eoin: That's what I meant all along. He's Barnacle. Limpet's too friendly."
  - "Cormac: What time's the van?"
  - "Niamh: Eight, and the keys go to the auctioneer at ten. Fear is four, Reason's three."
  - "Eoin: There's only five dice in this."
  - "Cormac: The dog had the rest, do you not remember?"
  - "Eoin: Poor Bran. He rattled for a week."
  - "Niamh: The phone can roll. Go on so, Narrator, we're ready when you are."
